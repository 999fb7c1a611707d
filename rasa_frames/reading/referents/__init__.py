"""The steps of `evaluation`: where to look, what passes the filters, and which of it is meant."""
