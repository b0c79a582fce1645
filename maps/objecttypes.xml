<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes of starfall.tiled-project, for Tiled 1.8, which reads them from here. -->
<objecttypes>
 <objecttype name="Bed" color="#3f97c4"/>
 <objecttype name="Indoors" color="#cf9350"/>
 <objecttype name="Light" color="#ffdf6b"/>
 <objecttype name="Meteor" color="#ff8c32">
  <property name="angle" type="float" default="0"/>
  <property name="colour" type="int" default="1"/>
  <property name="kind" type="string" propertytype="MeteorKind" default="A"/>
  <property name="size" type="int" default="12"/>
  <property name="spin" type="float" default="0"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="Scenery" color="#72b04c">
  <property name="draw" type="string" propertytype="Draw" default="standing"/>
  <property name="inflate_x" type="string" default=""/>
  <property name="inflate_y" type="string" default=""/>
  <property name="solid" type="bool" default="true"/>
 </objecttype>
 <objecttype name="Start" color="#fff6e0"/>
 <objecttype name="Trader" color="#9a6fd6"/>
 <objecttype name="Wall" color="#d6503f"/>
</objecttypes>
