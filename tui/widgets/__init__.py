"""What all screens share: their bases, the bars, and stock widgets fitted to Parlour."""
