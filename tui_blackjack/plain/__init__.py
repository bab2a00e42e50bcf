"""Line mode: the same games in sentences or JSON, one command a line. It never imports Textual."""
