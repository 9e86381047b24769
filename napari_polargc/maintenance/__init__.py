"""Backups, diagnostics and the desktop shortcut."""
