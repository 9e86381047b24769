"""Views that show images of cells."""
