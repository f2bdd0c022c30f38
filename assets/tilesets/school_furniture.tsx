<?xml version='1.0' encoding='UTF-8'?>
<tileset version="1.8" name="school_furniture" tilewidth="76" tileheight="40" tilecount="60" columns="0">
 <tile id="0">
  <image source="school_furniture/desk_lead.png" width="60" height="34" />
 </tile>
 <tile id="1">
  <image source="school_furniture/desk_down_1.png" width="52" height="32" />
 </tile>
 <tile id="2">
  <image source="school_furniture/desk_down_2.png" width="52" height="32" />
 </tile>
 <tile id="3">
  <image source="school_furniture/desk_down_3.png" width="52" height="32" />
 </tile>
 <tile id="4">
  <image source="school_furniture/desk_down_4.png" width="52" height="32" />
 </tile>
 <tile id="5">
  <image source="school_furniture/desk_down_5.png" width="52" height="32" />
 </tile>
 <tile id="6">
  <image source="school_furniture/desk_down_6.png" width="52" height="32" />
 </tile>
 <tile id="7">
  <image source="school_furniture/desk_up_1.png" width="52" height="31" />
 </tile>
 <tile id="8">
  <image source="school_furniture/desk_up_2.png" width="52" height="31" />
 </tile>
 <tile id="9">
  <image source="school_furniture/desk_up_3.png" width="52" height="31" />
 </tile>
 <tile id="10">
  <image source="school_furniture/desk_up_4.png" width="52" height="31" />
 </tile>
 <tile id="11">
  <image source="school_furniture/desk_up_5.png" width="52" height="31" />
 </tile>
 <tile id="12">
  <image source="school_furniture/desk_up_6.png" width="52" height="31" />
 </tile>
 <tile id="13">
  <image source="school_furniture/office_chair_green_down.png" width="20" height="22" />
 </tile>
 <tile id="14">
  <image source="school_furniture/office_chair_green_up.png" width="20" height="13" />
 </tile>
 <tile id="15">
  <image source="school_furniture/meeting_table.png" width="72" height="35" />
 </tile>
 <tile id="16">
  <image source="school_furniture/lunch_table.png" width="56" height="24" />
 </tile>
 <tile id="17">
  <image source="school_furniture/tea_counter.png" width="52" height="36" />
 </tile>
 <tile id="18">
  <image source="school_furniture/cabinets_1.png" width="52" height="40" />
 </tile>
 <tile id="19">
  <image source="school_furniture/cabinets_2.png" width="52" height="40" />
 </tile>
 <tile id="20">
  <image source="school_furniture/exam_safe.png" width="22" height="34" />
 </tile>
 <tile id="21">
  <image source="school_furniture/rice_cakes.png" width="40" height="18" />
 </tile>
 <tile id="22">
  <image source="school_furniture/sofa.png" width="62" height="27" />
 </tile>
 <tile id="23">
  <image source="school_furniture/trophy_case.png" width="34" height="36" />
 </tile>
 <tile id="24">
  <image source="school_furniture/homework_table.png" width="40" height="28" />
 </tile>
 <tile id="25">
  <image source="school_furniture/ball_cart.png" width="26" height="24" />
 </tile>
 <tile id="26">
  <image source="school_furniture/stove.png" width="20" height="28" />
 </tile>
 <tile id="27">
  <image source="school_furniture/mops.png" width="20" height="28" />
 </tile>
 <tile id="28">
  <image source="school_furniture/extinguisher.png" width="10" height="12" />
 </tile>
 <tile id="29">
  <image source="school_furniture/chair_blue_down.png" width="18" height="21" />
 </tile>
 <tile id="30">
  <image source="school_furniture/chair_blue_up.png" width="18" height="21" />
 </tile>
 <tile id="31">
  <image source="school_furniture/chair_blue_left.png" width="18" height="21" />
 </tile>
 <tile id="32">
  <image source="school_furniture/chair_blue_right.png" width="18" height="21" />
 </tile>
 <tile id="33">
  <image source="school_furniture/chair_orange_down.png" width="18" height="21" />
 </tile>
 <tile id="34">
  <image source="school_furniture/chair_orange_up.png" width="18" height="21" />
 </tile>
 <tile id="35">
  <image source="school_furniture/chair_orange_left.png" width="18" height="21" />
 </tile>
 <tile id="36">
  <image source="school_furniture/chair_orange_right.png" width="18" height="21" />
 </tile>
 <tile id="37">
  <image source="school_furniture/pupil_1.png" width="28" height="29" />
 </tile>
 <tile id="38">
  <image source="school_furniture/pupil_2.png" width="28" height="29" />
 </tile>
 <tile id="39">
  <image source="school_furniture/pupil_3.png" width="28" height="29" />
 </tile>
 <tile id="40">
  <image source="school_furniture/pupil_4.png" width="28" height="29" />
 </tile>
 <tile id="41">
  <image source="school_furniture/pupil_5.png" width="28" height="29" />
 </tile>
 <tile id="42">
  <image source="school_furniture/pupil_6.png" width="28" height="29" />
 </tile>
 <tile id="43">
  <image source="school_furniture/pupil_7.png" width="28" height="29" />
 </tile>
 <tile id="44">
  <image source="school_furniture/pupil_8.png" width="28" height="29" />
 </tile>
 <tile id="45">
  <image source="school_furniture/lectern.png" width="26" height="21" />
 </tile>
 <tile id="46">
  <image source="school_furniture/blackboard.png" width="76" height="28" />
 </tile>
 <tile id="47">
  <image source="school_furniture/window_1.png" width="24" height="32" />
 </tile>
 <tile id="48">
  <image source="school_furniture/window_2.png" width="46" height="32" />
 </tile>
 <tile id="49">
  <image source="school_furniture/window_2b.png" width="46" height="32" />
 </tile>
 <tile id="50">
  <image source="school_furniture/timetable.png" width="62" height="28" />
 </tile>
 <tile id="51">
  <image source="school_furniture/flag.png" width="17" height="13" />
 </tile>
 <tile id="52">
  <image source="school_furniture/motto.png" width="23" height="11" />
 </tile>
 <tile id="53">
  <image source="school_furniture/curtain.png" width="7" height="29" />
 </tile>
 <tile id="54">
  <image source="school_furniture/artwork.png" width="44" height="16" />
 </tile>
 <tile id="55">
  <image source="school_furniture/notices.png" width="36" height="16" />
 </tile>
 <tile id="56">
  <image source="school_furniture/class_photos.png" width="47" height="12" />
 </tile>
 <tile id="57">
  <image source="school_furniture/loudspeaker.png" width="11" height="9" />
 </tile>
 <tile id="58">
  <image source="school_furniture/sliding_door.png" width="18" height="27" />
 </tile>
 <tile id="59">
  <image source="school_furniture/class_plate.png" width="17" height="9" />
 </tile>
</tileset>
