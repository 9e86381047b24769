"""Readers and writers of annotation files, dataset layouts and the report."""
