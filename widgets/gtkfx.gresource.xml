<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/gtkfx">
    <file>gtkfx.css</file>
    <file alias="shaders/mesh.frag">render/gl/shaders/mesh.frag</file>
    <file alias="shaders/mesh.vert">render/gl/shaders/mesh.vert</file>
    <file alias="shaders/patch.frag">render/gl/shaders/patch.frag</file>
    <file alias="shaders/patch.vert">render/gl/shaders/patch.vert</file>
    <file alias="shaders/polygon.vert">render/gl/shaders/polygon.vert</file>
    <file alias="shaders/sample.glsl">render/gl/shaders/sample.glsl</file>
    <file alias="shaders/shadow.frag">render/gl/shaders/shadow.frag</file>
    <file alias="shaders/stroke.frag">render/gl/shaders/stroke.frag</file>
    <file alias="shaders/stroke.vert">render/gl/shaders/stroke.vert</file>
    <file alias="shaders/surface.frag">render/gl/shaders/surface.frag</file>
  </gresource>
</gresources>
