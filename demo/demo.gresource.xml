<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gtkfx/Demo">
    <file>demo.css</file>
    <file>demo-gallery.ui</file>
    <file>demo-sample-book.ui</file>
    <file>demo-trails.ui</file>
    <file>demo-window.ui</file>
  </gresource>
</gresources>
