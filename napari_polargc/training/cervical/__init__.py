"""Training of the bundled `cervical` model from public cells, labelled smear fields and real slides."""
