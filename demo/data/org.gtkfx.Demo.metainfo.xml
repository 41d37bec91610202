<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.gtkfx.Demo</id>
  <name>GtkFx Demo</name>
  <summary>Try widgets that curl, glide and wobble</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <project_license>LGPL-2.1-or-later</project_license>
  <description>
    <p>
      GtkFx is a library of GTK 4 widgets that make an app feel physical. Its demo has a page for
      each of them, with controls for its properties and the code to copy into your own app.
    </p>
  </description>
  <launchable type="desktop-id">org.gtkfx.Demo.desktop</launchable>
  <provides>
    <binary>gtkfx-demo</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>touch</control>
  </supports>
  <releases>
    <release version="0.2.0" date="2026-12-31"/>
  </releases>
  <content_rating type="oars-1.1"/>
</component>
