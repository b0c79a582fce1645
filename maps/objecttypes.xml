<?xml version="1.0" encoding="UTF-8"?>
<!-- The classes of starfall.tiled-project, for Tiled 1.8, which reads them from here. -->
<objecttypes>
 <objecttype name="Bed" color="#3f97c4">
 </objecttype>
 <objecttype name="Bell" color="#4fc4c0">
 </objecttype>
 <objecttype name="Bumper" color="#4fc4c0">
 </objecttype>
 <objecttype name="Crop" color="#5a9c48">
  <property name="appetite" type="int" default="1"/>
  <property name="least_charge" type="int" default="1"/>
  <property name="name" type="string" default=""/>
  <property name="night_growth" type="int" default="8"/>
  <property name="ripe_at" type="int" default="24"/>
  <property name="sale_price" type="int" default="12"/>
  <property name="seed_price" type="int" default="4"/>
  <property name="toughness" type="int" default="2"/>
 </objecttype>
 <objecttype name="Crusher" color="#4fc4c0">
 </objecttype>
 <objecttype name="Deflector" color="#4fc4c0">
 </objecttype>
 <objecttype name="Fence" color="#4fc4c0">
 </objecttype>
 <objecttype name="Flipper" color="#4fc4c0">
 </objecttype>
 <objecttype name="FlipperRight" color="#4fc4c0">
 </objecttype>
 <objecttype name="Gate" color="#4fc4c0">
 </objecttype>
 <objecttype name="Hay" color="#4fc4c0">
 </objecttype>
 <objecttype name="Hive" color="#4fc4c0">
 </objecttype>
 <objecttype name="Indoors" color="#cf9350">
 </objecttype>
 <objecttype name="Large" color="#5a9c48">
 </objecttype>
 <objecttype name="Light" color="#ffdf6b">
 </objecttype>
 <objecttype name="Meteor" color="#ff8c32">
  <property name="angle" type="float" default="0"/>
  <property name="colour" type="int" default="1"/>
  <property name="kind" type="string" propertytype="MeteorKind" default="A"/>
  <property name="name" type="string" default=""/>
  <property name="size" type="int" default="12"/>
  <property name="spin" type="float" default="0"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="Mud" color="#4fc4c0">
 </objecttype>
 <objecttype name="Picture" color="#a0a0a4">
 </objecttype>
 <objecttype name="Piece" color="#4fc4c0">
  <property name="bounce" type="float" default="1"/>
  <property name="charge" type="int" default="0"/>
  <property name="kick" type="float" default="0"/>
  <property name="meteors" type="string" propertytype="Meteors" default="bounce"/>
  <property name="name" type="string" default=""/>
  <property name="one_way" type="string" propertytype="OneWay" default="none"/>
  <property name="price" type="int" default="30"/>
  <property name="score" type="int" default="0"/>
  <property name="spin" type="float" default="0"/>
  <property name="strength" type="int" default="0"/>
 </objecttype>
 <objecttype name="Pond" color="#4fc4c0">
 </objecttype>
 <objecttype name="Scarecrow" color="#4fc4c0">
 </objecttype>
 <objecttype name="Scenery" color="#72b04c">
  <property name="draw" type="string" propertytype="Draw" default="standing"/>
  <property name="inflate_x" type="string" default=""/>
  <property name="inflate_y" type="string" default=""/>
  <property name="solid" type="bool" default="true"/>
 </objecttype>
 <objecttype name="Shower" color="#ff8c32">
  <property name="blows" type="int" default="0"/>
  <property name="colour" type="int" default="0"/>
  <property name="count" type="int" default="10"/>
  <property name="interval" type="float" default="0.5"/>
  <property name="kind" type="string" default="any"/>
  <property name="night" type="int" default="0"/>
  <property name="size_max" type="int" default="29"/>
  <property name="size_min" type="int" default="0"/>
  <property name="speed" type="float" default="320"/>
  <property name="spread" type="float" default="0"/>
  <property name="start" type="float" default="0"/>
  <property name="target" type="object" default="0"/>
  <property name="vx" type="float" default="0"/>
  <property name="vy" type="float" default="0"/>
 </objecttype>
 <objecttype name="Sieve" color="#4fc4c0">
 </objecttype>
 <objecttype name="Sign" color="#e8c170">
  <property name="text" type="string" default=""/>
 </objecttype>
 <objecttype name="Small" color="#5a9c48">
 </objecttype>
 <objecttype name="Start" color="#fff6e0">
 </objecttype>
 <objecttype name="Surface" color="#cf9350">
  <property name="bounce" type="float" default="1"/>
  <property name="charge" type="int" default="0"/>
  <property name="fill" type="color" default=""/>
  <property name="kick" type="float" default="0"/>
  <property name="meteors" type="string" propertytype="Meteors" default="bounce"/>
  <property name="one_way" type="string" propertytype="OneWay" default="none"/>
  <property name="score" type="int" default="0"/>
  <property name="spin" type="float" default="0"/>
 </objecttype>
 <objecttype name="Table" color="#72b04c">
 </objecttype>
 <objecttype name="Trader" color="#9a6fd6">
 </objecttype>
 <objecttype name="Wall" color="#d6503f">
 </objecttype>
 <objecttype name="Well" color="#4fc4c0">
 </objecttype>
 <objecttype name="Windmill" color="#4fc4c0">
 </objecttype>
</objecttypes>
