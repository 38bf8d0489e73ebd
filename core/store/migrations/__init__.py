"""The steps of migrations that SQL cannot say. Only these know the shapes of earlier formats."""
