<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/example/Starter">
    <file>window.ui</file>
  </gresource>
</gresources>
