# Runs `polargc` from this checkout, after installing what screening and review need.
# torch is installed when a command first needs it. This is the PowerShell version of scripts/polargc.
$root = Split-Path -Parent $PSScriptRoot
$environment = Join-Path $root '.venv'
$binDirectory = Join-Path $environment $(if ($env:OS -eq 'Windows_NT') { 'Scripts' } else { 'bin' })
$python = Join-Path $binDirectory $(if ($env:OS -eq 'Windows_NT') { 'python.exe' } else { 'python' })
$projectFile = Join-Path $root 'pyproject.toml'
$stampFile = Join-Path $environment 'installed-desktop'

function Find-Python {
    # On Windows, `python` and `python3` may be Store stubs, which fail this check.
    foreach ($name in 'py', 'python3', 'python') {
        if (Get-Command $name -CommandType Application -ErrorAction SilentlyContinue) {
            & $name -c 'import sys; sys.exit(sys.version_info < (3, 11))' 2>&1 | Out-Null
            if ($LASTEXITCODE -eq 0) { return $name }
        }
    }
    [Console]::Error.WriteLine('Python 3.11 or later was not found. Install it from python.org, then run this again.')
    exit 1
}

function Invoke-Installer([string] $program, [string[]] $arguments) {
    # stdout is reserved for the command's result.
    & $program @arguments | ForEach-Object { [Console]::Error.WriteLine($_) }
    if ($LASTEXITCODE -ne 0) { exit $LASTEXITCODE }
}

$isInstalled = (Test-Path -LiteralPath $stampFile) -and
    (Get-FileHash -LiteralPath $stampFile).Hash -eq (Get-FileHash -LiteralPath $projectFile).Hash
if (-not $isInstalled) {
    if (-not (Test-Path -LiteralPath $python)) { Invoke-Installer (Find-Python) @('-m', 'venv', $environment) }
    Invoke-Installer $python @('-m', 'pip', 'install', '-e', "${root}[desktop]")
    Copy-Item -LiteralPath $projectFile -Destination $stampFile
}

$previousValue = $env:POLARGC_INSTALL_ON_DEMAND
try {
    $env:POLARGC_INSTALL_ON_DEMAND = '1'
    # PowerShell parses `--region 0,0,9,9` into an array, which would otherwise become four arguments.
    $arguments = @(foreach ($argument in $args) { $argument -join ',' })
    & (Join-Path $binDirectory 'polargc') @arguments
} finally {
    $env:POLARGC_INSTALL_ON_DEMAND = $previousValue
}
exit $LASTEXITCODE
