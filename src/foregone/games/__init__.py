"""The public classes. Their signatures declare the options of the command and the page too."""
