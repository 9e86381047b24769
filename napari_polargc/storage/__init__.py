"""The case file, its journal and their serializers."""
