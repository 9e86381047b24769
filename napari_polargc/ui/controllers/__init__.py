"""The commands of the dock, free of Qt. Only controllers modify `ViewerState`."""
