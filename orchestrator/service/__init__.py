"""Each use case once. Nothing here prints: results are typed, and progress is reported."""
