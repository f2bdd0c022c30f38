<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="hospital_furniture" tilewidth="62" tileheight="56" tilecount="65" columns="0">
 <tile id="0">
  <image source="hospital_furniture/bed_1.png" width="30" height="48" />
 </tile>
 <tile id="1">
  <image source="hospital_furniture/bed_2.png" width="30" height="48" />
 </tile>
 <tile id="2">
  <image source="hospital_furniture/bed_3.png" width="30" height="48" />
 </tile>
 <tile id="3">
  <image source="hospital_furniture/bed_4.png" width="30" height="48" />
 </tile>
 <tile id="4">
  <image source="hospital_furniture/bed_5.png" width="30" height="48" />
 </tile>
 <tile id="5">
  <image source="hospital_furniture/locker_flowers.png" width="17" height="28" />
 </tile>
 <tile id="6">
  <image source="hospital_furniture/locker_drinks.png" width="17" height="28" />
 </tile>
 <tile id="7">
  <image source="hospital_furniture/locker_photo.png" width="17" height="28" />
 </tile>
 <tile id="8">
  <image source="hospital_furniture/heart_monitor.png" width="19" height="34" />
 </tile>
 <tile id="9">
  <image source="hospital_furniture/bed_curtain.png" width="18" height="56" />
 </tile>
 <tile id="10">
  <image source="hospital_furniture/drip_clear.png" width="15" height="40" />
 </tile>
 <tile id="11">
  <image source="hospital_furniture/drip_yellow.png" width="15" height="40" />
 </tile>
 <tile id="12">
  <image source="hospital_furniture/desk_lead.png" width="52" height="32" />
 </tile>
 <tile id="13">
  <image source="hospital_furniture/desk_down_1.png" width="52" height="38" />
 </tile>
 <tile id="14">
  <image source="hospital_furniture/desk_down_2.png" width="52" height="38" />
 </tile>
 <tile id="15">
  <image source="hospital_furniture/desk_down_3.png" width="52" height="38" />
 </tile>
 <tile id="16">
  <image source="hospital_furniture/desk_down_4.png" width="52" height="38" />
 </tile>
 <tile id="17">
  <image source="hospital_furniture/desk_down_5.png" width="52" height="32" />
 </tile>
 <tile id="18">
  <image source="hospital_furniture/desk_down_6.png" width="52" height="32" />
 </tile>
 <tile id="19">
  <image source="hospital_furniture/desk_down_7.png" width="52" height="32" />
 </tile>
 <tile id="20">
  <image source="hospital_furniture/desk_up_1.png" width="52" height="31" />
 </tile>
 <tile id="21">
  <image source="hospital_furniture/desk_up_2.png" width="52" height="31" />
 </tile>
 <tile id="22">
  <image source="hospital_furniture/desk_up_3.png" width="52" height="31" />
 </tile>
 <tile id="23">
  <image source="hospital_furniture/desk_up_4.png" width="52" height="31" />
 </tile>
 <tile id="24">
  <image source="hospital_furniture/office_chair_teal_down.png" width="20" height="22" />
 </tile>
 <tile id="25">
  <image source="hospital_furniture/office_chair_teal_up.png" width="20" height="13" />
 </tile>
 <tile id="26">
  <image source="hospital_furniture/case_table.png" width="56" height="25" />
 </tile>
 <tile id="27">
  <image source="hospital_furniture/snack_table.png" width="56" height="24" />
 </tile>
 <tile id="28">
  <image source="hospital_furniture/medicine_trolley.png" width="26" height="32" />
 </tile>
 <tile id="29">
  <image source="hospital_furniture/dressing_trolley.png" width="26" height="32" />
 </tile>
 <tile id="30">
  <image source="hospital_furniture/crash_cart.png" width="26" height="32" />
 </tile>
 <tile id="31">
  <image source="hospital_furniture/medicine_cabinet.png" width="34" height="42" />
 </tile>
 <tile id="32">
  <image source="hospital_furniture/couch.png" width="44" height="25" />
 </tile>
 <tile id="33">
  <image source="hospital_furniture/linen_cart.png" width="26" height="28" />
 </tile>
 <tile id="34">
  <image source="hospital_furniture/waiting_seats.png" width="46" height="21" />
 </tile>
 <tile id="35">
  <image source="hospital_furniture/fish_tank.png" width="34" height="30" />
 </tile>
 <tile id="36">
  <image source="hospital_furniture/lockers.png" width="36" height="36" />
 </tile>
 <tile id="37">
  <image source="hospital_furniture/sofa.png" width="62" height="27" />
 </tile>
 <tile id="38">
  <image source="hospital_furniture/coffee_counter.png" width="52" height="36" />
 </tile>
 <tile id="39">
  <image source="hospital_furniture/sink_counter.png" width="52" height="36" />
 </tile>
 <tile id="40">
  <image source="hospital_furniture/examination_lamp.png" width="22" height="38" />
 </tile>
 <tile id="41">
  <image source="hospital_furniture/wheelchair.png" width="25" height="23" />
 </tile>
 <tile id="42">
  <image source="hospital_furniture/oxygen.png" width="16" height="19" />
 </tile>
 <tile id="43">
  <image source="hospital_furniture/skeleton.png" width="15" height="30" />
 </tile>
 <tile id="44">
  <image source="hospital_furniture/chair_blue_down.png" width="18" height="21" />
 </tile>
 <tile id="45">
  <image source="hospital_furniture/chair_blue_up.png" width="18" height="21" />
 </tile>
 <tile id="46">
  <image source="hospital_furniture/chair_blue_left.png" width="18" height="21" />
 </tile>
 <tile id="47">
  <image source="hospital_furniture/chair_blue_right.png" width="18" height="21" />
 </tile>
 <tile id="48">
  <image source="hospital_furniture/chair_green_down.png" width="18" height="21" />
 </tile>
 <tile id="49">
  <image source="hospital_furniture/chair_green_up.png" width="18" height="21" />
 </tile>
 <tile id="50">
  <image source="hospital_furniture/chair_green_left.png" width="18" height="21" />
 </tile>
 <tile id="51">
  <image source="hospital_furniture/chair_green_right.png" width="18" height="21" />
 </tile>
 <tile id="52">
  <image source="hospital_furniture/window_1.png" width="24" height="32" />
 </tile>
 <tile id="53">
  <image source="hospital_furniture/window_2.png" width="46" height="32" />
 </tile>
 <tile id="54">
  <image source="hospital_furniture/window_2b.png" width="46" height="32" />
 </tile>
 <tile id="55">
  <image source="hospital_furniture/doormat.png" width="30" height="14" />
 </tile>
 <tile id="56">
  <image source="hospital_furniture/bed_board.png" width="44" height="19" />
 </tile>
 <tile id="57">
  <image source="hospital_furniture/call_panel.png" width="17" height="12" />
 </tile>
 <tile id="58">
  <image source="hospital_furniture/duty_roster.png" width="22" height="16" />
 </tile>
 <tile id="59">
  <image source="hospital_furniture/light_box.png" width="34" height="18" />
 </tile>
 <tile id="60">
  <image source="hospital_furniture/wash_your_hands.png" width="15" height="17" />
 </tile>
 <tile id="61">
  <image source="hospital_furniture/eye_chart.png" width="13" height="22" />
 </tile>
 <tile id="62">
  <image source="hospital_furniture/thank_you_cards.png" width="30" height="11" />
 </tile>
 <tile id="63">
  <image source="hospital_furniture/ward_plate.png" width="13" height="9" />
 </tile>
 <tile id="64">
  <image source="hospital_furniture/cross.png" width="12" height="12" />
 </tile>
</tileset>
