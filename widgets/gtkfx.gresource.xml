<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gtkfx">
    <file>gtkfx.css</file>
    <file alias="shaders/mesh.frag">render/shaders/mesh.frag</file>
    <file alias="shaders/mesh.vert">render/shaders/mesh.vert</file>
    <file alias="shaders/patch.frag">render/shaders/patch.frag</file>
    <file alias="shaders/patch.vert">render/shaders/patch.vert</file>
    <file alias="shaders/polygon.vert">render/shaders/polygon.vert</file>
    <file alias="shaders/shadow.frag">render/shaders/shadow.frag</file>
    <file alias="shaders/stroke.frag">render/shaders/stroke.frag</file>
    <file alias="shaders/stroke.vert">render/shaders/stroke.vert</file>
    <file alias="shaders/surface.frag">render/shaders/surface.frag</file>
  </gresource>
</gresources>
