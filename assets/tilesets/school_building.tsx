<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="school_building" tilewidth="16" tileheight="16" tilecount="120" columns="12">
 <image source="school_building.png" width="192" height="160" />
</tileset>
