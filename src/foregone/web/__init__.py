"""The local web page and its JSON API. They parse, call the library and show."""
