"""Screening and training in other processes."""
