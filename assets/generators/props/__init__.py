"""Builds the city's props from bevelled solids, at their true size and standing on y = 0."""
