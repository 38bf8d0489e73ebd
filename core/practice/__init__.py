"""Getting better: the review, the lessons, the drills and the arena."""
