"""Drawing cards, chips and hands onto a canvas. Nothing here is a widget."""
