"""The panels of the dock. They render `ViewerState` and send commands to the controllers."""
