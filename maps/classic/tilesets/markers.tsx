<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="markers" tilewidth="64" tileheight="64" tilecount="2" columns="1">
 <image source="../../tilesets/markers.png" width="64" height="128"/>
</tileset>
