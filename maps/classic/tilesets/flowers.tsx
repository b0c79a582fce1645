<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="flowers" tilewidth="64" tileheight="64" tilecount="132" columns="4">
 <image source="../../tilesets/flowers.png" width="256" height="2112"/>
</tileset>
