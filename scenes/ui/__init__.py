"""Items, their layout on a page, focus and text entry."""
