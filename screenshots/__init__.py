"""The pictures of Parlour, and what makes them."""
