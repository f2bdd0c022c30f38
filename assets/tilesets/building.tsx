<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="building" tilewidth="16" tileheight="16" tilecount="120" columns="12">
 <image source="building.png" width="192" height="160" />
</tileset>
