"""A sheet from which a person can learn a win at Ghost."""
