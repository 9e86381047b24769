from napari_polargc.cli import main

main()
