"""The parts of `sordino eval`: cases are played on a stage, judged, and reported."""
