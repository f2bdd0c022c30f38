<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="furniture" tilewidth="84" tileheight="42" tilecount="76" columns="0">
 <tile id="0">
  <image source="furniture/desk_lead.png" width="52" height="32" />
 </tile>
 <tile id="1">
  <image source="furniture/desk_down_1.png" width="52" height="32" />
 </tile>
 <tile id="2">
  <image source="furniture/desk_down_2.png" width="52" height="32" />
 </tile>
 <tile id="3">
  <image source="furniture/desk_down_3.png" width="52" height="32" />
 </tile>
 <tile id="4">
  <image source="furniture/desk_down_4.png" width="52" height="32" />
 </tile>
 <tile id="5">
  <image source="furniture/desk_down_5.png" width="52" height="32" />
 </tile>
 <tile id="6">
  <image source="furniture/desk_down_6.png" width="52" height="32" />
 </tile>
 <tile id="7">
  <image source="furniture/desk_up_1.png" width="52" height="31" />
 </tile>
 <tile id="8">
  <image source="furniture/desk_up_2.png" width="52" height="31" />
 </tile>
 <tile id="9">
  <image source="furniture/desk_up_3.png" width="52" height="31" />
 </tile>
 <tile id="10">
  <image source="furniture/desk_up_4.png" width="52" height="31" />
 </tile>
 <tile id="11">
  <image source="furniture/desk_up_5.png" width="52" height="31" />
 </tile>
 <tile id="12">
  <image source="furniture/office_chair_lead.png" width="20" height="26" />
 </tile>
 <tile id="13">
  <image source="furniture/office_chair_orange_down.png" width="20" height="22" />
 </tile>
 <tile id="14">
  <image source="furniture/office_chair_orange_up.png" width="20" height="13" />
 </tile>
 <tile id="15">
  <image source="furniture/office_chair_navy_down.png" width="20" height="22" />
 </tile>
 <tile id="16">
  <image source="furniture/office_chair_navy_up.png" width="20" height="13" />
 </tile>
 <tile id="17">
  <image source="furniture/meeting_table.png" width="56" height="37" />
 </tile>
 <tile id="18">
  <image source="furniture/dining_table.png" width="40" height="24" />
 </tile>
 <tile id="19">
  <image source="furniture/coffee_table.png" width="44" height="19" />
 </tile>
 <tile id="20">
  <image source="furniture/sofa.png" width="62" height="27" />
 </tile>
 <tile id="21">
  <image source="furniture/bookshelf.png" width="34" height="40" />
 </tile>
 <tile id="22">
  <image source="furniture/arcade.png" width="22" height="36" />
 </tile>
 <tile id="23">
  <image source="furniture/beanbag_right.png" width="24" height="20" />
 </tile>
 <tile id="24">
  <image source="furniture/beanbag_left.png" width="24" height="20" />
 </tile>
 <tile id="25">
  <image source="furniture/floor_lamp.png" width="18" height="34" />
 </tile>
 <tile id="26">
  <image source="furniture/cat.png" width="24" height="16" />
 </tile>
 <tile id="27">
  <image source="furniture/chair_yellow_down.png" width="18" height="21" />
 </tile>
 <tile id="28">
  <image source="furniture/chair_yellow_up.png" width="18" height="21" />
 </tile>
 <tile id="29">
  <image source="furniture/chair_yellow_left.png" width="18" height="21" />
 </tile>
 <tile id="30">
  <image source="furniture/chair_yellow_right.png" width="18" height="21" />
 </tile>
 <tile id="31">
  <image source="furniture/chair_red_down.png" width="18" height="21" />
 </tile>
 <tile id="32">
  <image source="furniture/chair_red_up.png" width="18" height="21" />
 </tile>
 <tile id="33">
  <image source="furniture/chair_red_left.png" width="18" height="21" />
 </tile>
 <tile id="34">
  <image source="furniture/chair_red_right.png" width="18" height="21" />
 </tile>
 <tile id="35">
  <image source="furniture/coffee_counter.png" width="52" height="36" />
 </tile>
 <tile id="36">
  <image source="furniture/sink_counter.png" width="52" height="36" />
 </tile>
 <tile id="37">
  <image source="furniture/fridge.png" width="26" height="42" />
 </tile>
 <tile id="38">
  <image source="furniture/water_cooler.png" width="18" height="32" />
 </tile>
 <tile id="39">
  <image source="furniture/snack_shelf.png" width="36" height="32" />
 </tile>
 <tile id="40">
  <image source="furniture/rice_cooker.png" width="22" height="28" />
 </tile>
 <tile id="41">
  <image source="furniture/bins.png" width="24" height="16" />
 </tile>
 <tile id="42">
  <image source="furniture/high_table.png" width="22" height="26" />
 </tile>
 <tile id="43">
  <image source="furniture/printer.png" width="42" height="30" />
 </tile>
 <tile id="44">
  <image source="furniture/kanban.png" width="48" height="36" />
 </tile>
 <tile id="45">
  <image source="furniture/shoe_rack.png" width="34" height="28" />
 </tile>
 <tile id="46">
  <image source="furniture/parcels.png" width="32" height="24" />
 </tile>
 <tile id="47">
  <image source="furniture/umbrellas.png" width="14" height="17" />
 </tile>
 <tile id="48">
  <image source="furniture/bicycle.png" width="34" height="21" />
 </tile>
 <tile id="49">
  <image source="furniture/toilet.png" width="18" height="25" />
 </tile>
 <tile id="50">
  <image source="furniture/stall_door.png" width="30" height="21" />
 </tile>
 <tile id="51">
  <image source="furniture/vending_machine.png" width="26" height="36" />
 </tile>
 <tile id="52">
  <image source="furniture/basin.png" width="18" height="22" />
 </tile>
 <tile id="53">
  <image source="furniture/air_conditioner.png" width="18" height="40" />
 </tile>
 <tile id="54">
  <image source="furniture/glass_wall.png" width="10" height="30" />
 </tile>
 <tile id="55">
  <image source="furniture/plant_tall.png" width="26" height="35" />
 </tile>
 <tile id="56">
  <image source="furniture/plant_bushy.png" width="26" height="25" />
 </tile>
 <tile id="57">
  <image source="furniture/plant_snake.png" width="18" height="26" />
 </tile>
 <tile id="58">
  <image source="furniture/plant_gift.png" width="26" height="36" />
 </tile>
 <tile id="59">
  <image source="furniture/planter.png" width="36" height="24" />
 </tile>
 <tile id="60">
  <image source="furniture/window_2.png" width="46" height="32" />
 </tile>
 <tile id="61">
  <image source="furniture/window_2b.png" width="46" height="32" />
 </tile>
 <tile id="62">
  <image source="furniture/window_3.png" width="68" height="32" />
 </tile>
 <tile id="63">
  <image source="furniture/whiteboard.png" width="46" height="26" />
 </tile>
 <tile id="64">
  <image source="furniture/clock.png" width="13" height="13" />
 </tile>
 <tile id="65">
  <image source="furniture/poster.png" width="15" height="20" />
 </tile>
 <tile id="66">
  <image source="furniture/wall_shelf.png" width="44" height="13" />
 </tile>
 <tile id="67">
  <image source="furniture/cafe_sign.png" width="30" height="13" />
 </tile>
 <tile id="68">
  <image source="furniture/logo.png" width="36" height="15" />
 </tile>
 <tile id="69">
  <image source="furniture/bunting.png" width="84" height="10" />
 </tile>
 <tile id="70">
  <image source="furniture/neon.png" width="21" height="12" />
 </tile>
 <tile id="71">
  <image source="furniture/snapshots.png" width="19" height="14" />
 </tile>
 <tile id="72">
  <image source="furniture/mirror.png" width="10" height="12" />
 </tile>
 <tile id="73">
  <image source="furniture/doormat.png" width="30" height="14" />
 </tile>
 <tile id="74">
  <image source="furniture/slippers.png" width="7" height="6" />
 </tile>
 <tile id="75">
  <image source="furniture/toilet_sign.png" width="13" height="9" />
 </tile>
</tileset>
