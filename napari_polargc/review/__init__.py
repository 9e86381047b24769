"""The review of a slide: the session, its cells, and the order in which they are shown."""
