"""Type, shapes and page layout, which every document is made of."""
