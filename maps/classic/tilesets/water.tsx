<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="water" tilewidth="64" tileheight="64" tilecount="512" columns="16">
 <image source="../../tilesets/water.png" width="1024" height="2048"/>
 <tile id="0">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="320"/>
   <frame tileid="128" duration="320"/>
   <frame tileid="129" duration="320"/>
   <frame tileid="130" duration="320"/>
  </animation>
 </tile>
 <tile id="1">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="1" duration="320"/>
   <frame tileid="131" duration="320"/>
   <frame tileid="132" duration="320"/>
   <frame tileid="133" duration="320"/>
  </animation>
 </tile>
 <tile id="2">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="320"/>
   <frame tileid="134" duration="320"/>
   <frame tileid="135" duration="320"/>
   <frame tileid="136" duration="320"/>
  </animation>
 </tile>
 <tile id="3">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="3" duration="320"/>
   <frame tileid="137" duration="320"/>
   <frame tileid="138" duration="320"/>
   <frame tileid="139" duration="320"/>
  </animation>
 </tile>
 <tile id="4">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="4" duration="320"/>
   <frame tileid="140" duration="320"/>
   <frame tileid="141" duration="320"/>
   <frame tileid="142" duration="320"/>
  </animation>
 </tile>
 <tile id="5">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,32 32,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="5" duration="320"/>
   <frame tileid="143" duration="320"/>
   <frame tileid="144" duration="320"/>
   <frame tileid="145" duration="320"/>
  </animation>
 </tile>
 <tile id="6">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,32 32,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="320"/>
   <frame tileid="146" duration="320"/>
   <frame tileid="147" duration="320"/>
   <frame tileid="148" duration="320"/>
  </animation>
 </tile>
 <tile id="7">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,32 64,64 32,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="7" duration="320"/>
   <frame tileid="149" duration="320"/>
   <frame tileid="150" duration="320"/>
   <frame tileid="151" duration="320"/>
  </animation>
 </tile>
 <tile id="8">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 64,32 64,64 32,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="8" duration="320"/>
   <frame tileid="152" duration="320"/>
   <frame tileid="153" duration="320"/>
   <frame tileid="154" duration="320"/>
  </animation>
 </tile>
 <tile id="9">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,64 32,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="9" duration="320"/>
   <frame tileid="155" duration="320"/>
   <frame tileid="156" duration="320"/>
   <frame tileid="157" duration="320"/>
  </animation>
 </tile>
 <tile id="10">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 32,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="10" duration="320"/>
   <frame tileid="158" duration="320"/>
   <frame tileid="159" duration="320"/>
   <frame tileid="160" duration="320"/>
  </animation>
 </tile>
 <tile id="11">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,32 64,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="11" duration="320"/>
   <frame tileid="161" duration="320"/>
   <frame tileid="162" duration="320"/>
   <frame tileid="163" duration="320"/>
  </animation>
 </tile>
 <tile id="12">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 64,32 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="320"/>
   <frame tileid="164" duration="320"/>
   <frame tileid="165" duration="320"/>
   <frame tileid="166" duration="320"/>
  </animation>
 </tile>
 <tile id="13">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="13" duration="320"/>
   <frame tileid="167" duration="320"/>
   <frame tileid="168" duration="320"/>
   <frame tileid="169" duration="320"/>
  </animation>
 </tile>
 <tile id="14">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="14" duration="320"/>
   <frame tileid="170" duration="320"/>
   <frame tileid="171" duration="320"/>
   <frame tileid="172" duration="320"/>
  </animation>
 </tile>
 <tile id="15">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="15" duration="320"/>
   <frame tileid="173" duration="320"/>
   <frame tileid="174" duration="320"/>
   <frame tileid="175" duration="320"/>
  </animation>
 </tile>
 <tile id="16">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="16" duration="320"/>
   <frame tileid="176" duration="320"/>
   <frame tileid="177" duration="320"/>
   <frame tileid="178" duration="320"/>
  </animation>
 </tile>
 <tile id="17">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="17" duration="320"/>
   <frame tileid="179" duration="320"/>
   <frame tileid="180" duration="320"/>
   <frame tileid="181" duration="320"/>
  </animation>
 </tile>
 <tile id="18">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="18" duration="320"/>
   <frame tileid="182" duration="320"/>
   <frame tileid="183" duration="320"/>
   <frame tileid="184" duration="320"/>
  </animation>
 </tile>
 <tile id="19">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,32 32,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="19" duration="320"/>
   <frame tileid="185" duration="320"/>
   <frame tileid="186" duration="320"/>
   <frame tileid="187" duration="320"/>
  </animation>
 </tile>
 <tile id="20">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,32 32,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="20" duration="320"/>
   <frame tileid="188" duration="320"/>
   <frame tileid="189" duration="320"/>
   <frame tileid="190" duration="320"/>
  </animation>
 </tile>
 <tile id="21">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,32 64,64 32,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="21" duration="320"/>
   <frame tileid="191" duration="320"/>
   <frame tileid="192" duration="320"/>
   <frame tileid="193" duration="320"/>
  </animation>
 </tile>
 <tile id="22">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 64,32 64,64 32,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="22" duration="320"/>
   <frame tileid="194" duration="320"/>
   <frame tileid="195" duration="320"/>
   <frame tileid="196" duration="320"/>
  </animation>
 </tile>
 <tile id="23">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,64 32,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="23" duration="320"/>
   <frame tileid="197" duration="320"/>
   <frame tileid="198" duration="320"/>
   <frame tileid="199" duration="320"/>
  </animation>
 </tile>
 <tile id="24">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 32,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="24" duration="320"/>
   <frame tileid="200" duration="320"/>
   <frame tileid="201" duration="320"/>
   <frame tileid="202" duration="320"/>
  </animation>
 </tile>
 <tile id="25">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,32 64,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="25" duration="320"/>
   <frame tileid="203" duration="320"/>
   <frame tileid="204" duration="320"/>
   <frame tileid="205" duration="320"/>
  </animation>
 </tile>
 <tile id="26">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 64,32 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="26" duration="320"/>
   <frame tileid="206" duration="320"/>
   <frame tileid="207" duration="320"/>
   <frame tileid="208" duration="320"/>
  </animation>
 </tile>
 <tile id="27">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="27" duration="320"/>
   <frame tileid="209" duration="320"/>
   <frame tileid="210" duration="320"/>
   <frame tileid="211" duration="320"/>
  </animation>
 </tile>
 <tile id="28">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="28" duration="320"/>
   <frame tileid="212" duration="320"/>
   <frame tileid="213" duration="320"/>
   <frame tileid="214" duration="320"/>
  </animation>
 </tile>
 <tile id="29">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="29" duration="320"/>
   <frame tileid="215" duration="320"/>
   <frame tileid="216" duration="320"/>
   <frame tileid="217" duration="320"/>
  </animation>
 </tile>
 <tile id="30">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="30" duration="320"/>
   <frame tileid="218" duration="320"/>
   <frame tileid="219" duration="320"/>
   <frame tileid="220" duration="320"/>
  </animation>
 </tile>
 <tile id="31">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="31" duration="320"/>
   <frame tileid="221" duration="320"/>
   <frame tileid="222" duration="320"/>
   <frame tileid="223" duration="320"/>
  </animation>
 </tile>
 <tile id="32">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="32" duration="320"/>
   <frame tileid="224" duration="320"/>
   <frame tileid="225" duration="320"/>
   <frame tileid="226" duration="320"/>
  </animation>
 </tile>
 <tile id="33">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,32 32,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="33" duration="320"/>
   <frame tileid="227" duration="320"/>
   <frame tileid="228" duration="320"/>
   <frame tileid="229" duration="320"/>
  </animation>
 </tile>
 <tile id="34">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,32 32,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="34" duration="320"/>
   <frame tileid="230" duration="320"/>
   <frame tileid="231" duration="320"/>
   <frame tileid="232" duration="320"/>
  </animation>
 </tile>
 <tile id="35">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,32 64,64 32,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="35" duration="320"/>
   <frame tileid="233" duration="320"/>
   <frame tileid="234" duration="320"/>
   <frame tileid="235" duration="320"/>
  </animation>
 </tile>
 <tile id="36">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 64,32 64,64 32,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="36" duration="320"/>
   <frame tileid="236" duration="320"/>
   <frame tileid="237" duration="320"/>
   <frame tileid="238" duration="320"/>
  </animation>
 </tile>
 <tile id="37">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,64 32,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="37" duration="320"/>
   <frame tileid="239" duration="320"/>
   <frame tileid="240" duration="320"/>
   <frame tileid="241" duration="320"/>
  </animation>
 </tile>
 <tile id="38">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 32,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="38" duration="320"/>
   <frame tileid="242" duration="320"/>
   <frame tileid="243" duration="320"/>
   <frame tileid="244" duration="320"/>
  </animation>
 </tile>
 <tile id="39">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,32 64,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="39" duration="320"/>
   <frame tileid="245" duration="320"/>
   <frame tileid="246" duration="320"/>
   <frame tileid="247" duration="320"/>
  </animation>
 </tile>
 <tile id="40">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 64,32 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="40" duration="320"/>
   <frame tileid="248" duration="320"/>
   <frame tileid="249" duration="320"/>
   <frame tileid="250" duration="320"/>
  </animation>
 </tile>
 <tile id="41">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="41" duration="320"/>
   <frame tileid="251" duration="320"/>
   <frame tileid="252" duration="320"/>
   <frame tileid="253" duration="320"/>
  </animation>
 </tile>
 <tile id="42">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="42" duration="320"/>
   <frame tileid="254" duration="320"/>
   <frame tileid="255" duration="320"/>
   <frame tileid="256" duration="320"/>
  </animation>
 </tile>
 <tile id="43">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="43" duration="320"/>
   <frame tileid="257" duration="320"/>
   <frame tileid="258" duration="320"/>
   <frame tileid="259" duration="320"/>
  </animation>
 </tile>
 <tile id="44">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,32 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="44" duration="320"/>
   <frame tileid="260" duration="320"/>
   <frame tileid="261" duration="320"/>
   <frame tileid="262" duration="320"/>
  </animation>
 </tile>
 <tile id="45">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="45" duration="320"/>
   <frame tileid="263" duration="320"/>
   <frame tileid="264" duration="320"/>
   <frame tileid="265" duration="320"/>
  </animation>
 </tile>
 <tile id="46">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 32,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="46" duration="320"/>
   <frame tileid="266" duration="320"/>
   <frame tileid="267" duration="320"/>
   <frame tileid="268" duration="320"/>
  </animation>
 </tile>
 <tile id="47">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,32 32,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="47" duration="320"/>
   <frame tileid="269" duration="320"/>
   <frame tileid="270" duration="320"/>
   <frame tileid="271" duration="320"/>
  </animation>
 </tile>
 <tile id="48">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,32 32,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="320"/>
   <frame tileid="272" duration="320"/>
   <frame tileid="273" duration="320"/>
   <frame tileid="274" duration="320"/>
  </animation>
 </tile>
 <tile id="49">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,32 64,64 32,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="49" duration="320"/>
   <frame tileid="275" duration="320"/>
   <frame tileid="276" duration="320"/>
   <frame tileid="277" duration="320"/>
  </animation>
 </tile>
 <tile id="50">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 64,32 64,64 32,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="50" duration="320"/>
   <frame tileid="278" duration="320"/>
   <frame tileid="279" duration="320"/>
   <frame tileid="280" duration="320"/>
  </animation>
 </tile>
 <tile id="51">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,64 32,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="51" duration="320"/>
   <frame tileid="281" duration="320"/>
   <frame tileid="282" duration="320"/>
   <frame tileid="283" duration="320"/>
  </animation>
 </tile>
 <tile id="52">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 32,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="320"/>
   <frame tileid="284" duration="320"/>
   <frame tileid="285" duration="320"/>
   <frame tileid="286" duration="320"/>
  </animation>
 </tile>
 <tile id="53">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="64,32 64,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="53" duration="320"/>
   <frame tileid="287" duration="320"/>
   <frame tileid="288" duration="320"/>
   <frame tileid="289" duration="320"/>
  </animation>
 </tile>
 <tile id="54">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 32,0 64,32 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="54" duration="320"/>
   <frame tileid="290" duration="320"/>
   <frame tileid="291" duration="320"/>
   <frame tileid="292" duration="320"/>
  </animation>
 </tile>
 <tile id="55">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="32,0 64,0 64,64 0,64 0,32"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="55" duration="320"/>
   <frame tileid="293" duration="320"/>
   <frame tileid="294" duration="320"/>
   <frame tileid="295" duration="320"/>
  </animation>
 </tile>
 <tile id="56">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="320"/>
   <frame tileid="296" duration="320"/>
   <frame tileid="297" duration="320"/>
   <frame tileid="298" duration="320"/>
  </animation>
 </tile>
 <tile id="57">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="57" duration="320"/>
   <frame tileid="299" duration="320"/>
   <frame tileid="300" duration="320"/>
   <frame tileid="301" duration="320"/>
  </animation>
 </tile>
 <tile id="58">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="58" duration="320"/>
   <frame tileid="302" duration="320"/>
   <frame tileid="303" duration="320"/>
   <frame tileid="304" duration="320"/>
  </animation>
 </tile>
 <tile id="59">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="59" duration="320"/>
   <frame tileid="305" duration="320"/>
   <frame tileid="306" duration="320"/>
   <frame tileid="307" duration="320"/>
  </animation>
 </tile>
 <tile id="60">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="60" duration="320"/>
   <frame tileid="308" duration="320"/>
   <frame tileid="309" duration="320"/>
   <frame tileid="310" duration="320"/>
  </animation>
 </tile>
 <tile id="61">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="61" duration="320"/>
   <frame tileid="311" duration="320"/>
   <frame tileid="312" duration="320"/>
   <frame tileid="313" duration="320"/>
  </animation>
 </tile>
 <tile id="62">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="62" duration="320"/>
   <frame tileid="314" duration="320"/>
   <frame tileid="315" duration="320"/>
   <frame tileid="316" duration="320"/>
  </animation>
 </tile>
 <tile id="63">
  <objectgroup draworder="index">
   <object id="1" x="0" y="0">
    <polygon points="0,0 64,0 64,64 0,64"/>
   </object>
  </objectgroup>
  <animation>
   <frame tileid="63" duration="320"/>
   <frame tileid="317" duration="320"/>
   <frame tileid="318" duration="320"/>
   <frame tileid="319" duration="320"/>
  </animation>
 </tile>
 <tile id="64">
  <animation>
   <frame tileid="64" duration="320"/>
   <frame tileid="320" duration="320"/>
   <frame tileid="321" duration="320"/>
   <frame tileid="322" duration="320"/>
  </animation>
 </tile>
 <tile id="65">
  <animation>
   <frame tileid="65" duration="320"/>
   <frame tileid="323" duration="320"/>
   <frame tileid="324" duration="320"/>
   <frame tileid="325" duration="320"/>
  </animation>
 </tile>
 <tile id="66">
  <animation>
   <frame tileid="66" duration="320"/>
   <frame tileid="326" duration="320"/>
   <frame tileid="327" duration="320"/>
   <frame tileid="328" duration="320"/>
  </animation>
 </tile>
 <tile id="67">
  <animation>
   <frame tileid="67" duration="320"/>
   <frame tileid="329" duration="320"/>
   <frame tileid="330" duration="320"/>
   <frame tileid="331" duration="320"/>
  </animation>
 </tile>
 <tile id="68">
  <animation>
   <frame tileid="68" duration="320"/>
   <frame tileid="332" duration="320"/>
   <frame tileid="333" duration="320"/>
   <frame tileid="334" duration="320"/>
  </animation>
 </tile>
 <tile id="69">
  <animation>
   <frame tileid="69" duration="320"/>
   <frame tileid="335" duration="320"/>
   <frame tileid="336" duration="320"/>
   <frame tileid="337" duration="320"/>
  </animation>
 </tile>
 <tile id="70">
  <animation>
   <frame tileid="70" duration="320"/>
   <frame tileid="338" duration="320"/>
   <frame tileid="339" duration="320"/>
   <frame tileid="340" duration="320"/>
  </animation>
 </tile>
 <tile id="71">
  <animation>
   <frame tileid="71" duration="320"/>
   <frame tileid="341" duration="320"/>
   <frame tileid="342" duration="320"/>
   <frame tileid="343" duration="320"/>
  </animation>
 </tile>
 <tile id="72">
  <animation>
   <frame tileid="72" duration="320"/>
   <frame tileid="344" duration="320"/>
   <frame tileid="345" duration="320"/>
   <frame tileid="346" duration="320"/>
  </animation>
 </tile>
 <tile id="73">
  <animation>
   <frame tileid="73" duration="320"/>
   <frame tileid="347" duration="320"/>
   <frame tileid="348" duration="320"/>
   <frame tileid="349" duration="320"/>
  </animation>
 </tile>
 <tile id="74">
  <animation>
   <frame tileid="74" duration="320"/>
   <frame tileid="350" duration="320"/>
   <frame tileid="351" duration="320"/>
   <frame tileid="352" duration="320"/>
  </animation>
 </tile>
 <tile id="75">
  <animation>
   <frame tileid="75" duration="320"/>
   <frame tileid="353" duration="320"/>
   <frame tileid="354" duration="320"/>
   <frame tileid="355" duration="320"/>
  </animation>
 </tile>
 <tile id="76">
  <animation>
   <frame tileid="76" duration="320"/>
   <frame tileid="356" duration="320"/>
   <frame tileid="357" duration="320"/>
   <frame tileid="358" duration="320"/>
  </animation>
 </tile>
 <tile id="77">
  <animation>
   <frame tileid="77" duration="320"/>
   <frame tileid="359" duration="320"/>
   <frame tileid="360" duration="320"/>
   <frame tileid="361" duration="320"/>
  </animation>
 </tile>
 <tile id="78">
  <animation>
   <frame tileid="78" duration="320"/>
   <frame tileid="362" duration="320"/>
   <frame tileid="363" duration="320"/>
   <frame tileid="364" duration="320"/>
  </animation>
 </tile>
 <tile id="79">
  <animation>
   <frame tileid="79" duration="320"/>
   <frame tileid="365" duration="320"/>
   <frame tileid="366" duration="320"/>
   <frame tileid="367" duration="320"/>
  </animation>
 </tile>
 <tile id="80">
  <animation>
   <frame tileid="80" duration="320"/>
   <frame tileid="368" duration="320"/>
   <frame tileid="369" duration="320"/>
   <frame tileid="370" duration="320"/>
  </animation>
 </tile>
 <tile id="81">
  <animation>
   <frame tileid="81" duration="320"/>
   <frame tileid="371" duration="320"/>
   <frame tileid="372" duration="320"/>
   <frame tileid="373" duration="320"/>
  </animation>
 </tile>
 <tile id="82">
  <animation>
   <frame tileid="82" duration="320"/>
   <frame tileid="374" duration="320"/>
   <frame tileid="375" duration="320"/>
   <frame tileid="376" duration="320"/>
  </animation>
 </tile>
 <tile id="83">
  <animation>
   <frame tileid="83" duration="320"/>
   <frame tileid="377" duration="320"/>
   <frame tileid="378" duration="320"/>
   <frame tileid="379" duration="320"/>
  </animation>
 </tile>
 <tile id="84">
  <animation>
   <frame tileid="84" duration="320"/>
   <frame tileid="380" duration="320"/>
   <frame tileid="381" duration="320"/>
   <frame tileid="382" duration="320"/>
  </animation>
 </tile>
 <tile id="85">
  <animation>
   <frame tileid="85" duration="320"/>
   <frame tileid="383" duration="320"/>
   <frame tileid="384" duration="320"/>
   <frame tileid="385" duration="320"/>
  </animation>
 </tile>
 <tile id="86">
  <animation>
   <frame tileid="86" duration="320"/>
   <frame tileid="386" duration="320"/>
   <frame tileid="387" duration="320"/>
   <frame tileid="388" duration="320"/>
  </animation>
 </tile>
 <tile id="87">
  <animation>
   <frame tileid="87" duration="320"/>
   <frame tileid="389" duration="320"/>
   <frame tileid="390" duration="320"/>
   <frame tileid="391" duration="320"/>
  </animation>
 </tile>
 <tile id="88">
  <animation>
   <frame tileid="88" duration="320"/>
   <frame tileid="392" duration="320"/>
   <frame tileid="393" duration="320"/>
   <frame tileid="394" duration="320"/>
  </animation>
 </tile>
 <tile id="89">
  <animation>
   <frame tileid="89" duration="320"/>
   <frame tileid="395" duration="320"/>
   <frame tileid="396" duration="320"/>
   <frame tileid="397" duration="320"/>
  </animation>
 </tile>
 <tile id="90">
  <animation>
   <frame tileid="90" duration="320"/>
   <frame tileid="398" duration="320"/>
   <frame tileid="399" duration="320"/>
   <frame tileid="400" duration="320"/>
  </animation>
 </tile>
 <tile id="91">
  <animation>
   <frame tileid="91" duration="320"/>
   <frame tileid="401" duration="320"/>
   <frame tileid="402" duration="320"/>
   <frame tileid="403" duration="320"/>
  </animation>
 </tile>
 <tile id="92">
  <animation>
   <frame tileid="92" duration="320"/>
   <frame tileid="404" duration="320"/>
   <frame tileid="405" duration="320"/>
   <frame tileid="406" duration="320"/>
  </animation>
 </tile>
 <tile id="93">
  <animation>
   <frame tileid="93" duration="320"/>
   <frame tileid="407" duration="320"/>
   <frame tileid="408" duration="320"/>
   <frame tileid="409" duration="320"/>
  </animation>
 </tile>
 <tile id="94">
  <animation>
   <frame tileid="94" duration="320"/>
   <frame tileid="410" duration="320"/>
   <frame tileid="411" duration="320"/>
   <frame tileid="412" duration="320"/>
  </animation>
 </tile>
 <tile id="95">
  <animation>
   <frame tileid="95" duration="320"/>
   <frame tileid="413" duration="320"/>
   <frame tileid="414" duration="320"/>
   <frame tileid="415" duration="320"/>
  </animation>
 </tile>
 <tile id="96">
  <animation>
   <frame tileid="96" duration="320"/>
   <frame tileid="416" duration="320"/>
   <frame tileid="417" duration="320"/>
   <frame tileid="418" duration="320"/>
  </animation>
 </tile>
 <tile id="97">
  <animation>
   <frame tileid="97" duration="320"/>
   <frame tileid="419" duration="320"/>
   <frame tileid="420" duration="320"/>
   <frame tileid="421" duration="320"/>
  </animation>
 </tile>
 <tile id="98">
  <animation>
   <frame tileid="98" duration="320"/>
   <frame tileid="422" duration="320"/>
   <frame tileid="423" duration="320"/>
   <frame tileid="424" duration="320"/>
  </animation>
 </tile>
 <tile id="99">
  <animation>
   <frame tileid="99" duration="320"/>
   <frame tileid="425" duration="320"/>
   <frame tileid="426" duration="320"/>
   <frame tileid="427" duration="320"/>
  </animation>
 </tile>
 <tile id="100">
  <animation>
   <frame tileid="100" duration="320"/>
   <frame tileid="428" duration="320"/>
   <frame tileid="429" duration="320"/>
   <frame tileid="430" duration="320"/>
  </animation>
 </tile>
 <tile id="101">
  <animation>
   <frame tileid="101" duration="320"/>
   <frame tileid="431" duration="320"/>
   <frame tileid="432" duration="320"/>
   <frame tileid="433" duration="320"/>
  </animation>
 </tile>
 <tile id="102">
  <animation>
   <frame tileid="102" duration="320"/>
   <frame tileid="434" duration="320"/>
   <frame tileid="435" duration="320"/>
   <frame tileid="436" duration="320"/>
  </animation>
 </tile>
 <tile id="103">
  <animation>
   <frame tileid="103" duration="320"/>
   <frame tileid="437" duration="320"/>
   <frame tileid="438" duration="320"/>
   <frame tileid="439" duration="320"/>
  </animation>
 </tile>
 <tile id="104">
  <animation>
   <frame tileid="104" duration="320"/>
   <frame tileid="440" duration="320"/>
   <frame tileid="441" duration="320"/>
   <frame tileid="442" duration="320"/>
  </animation>
 </tile>
 <tile id="105">
  <animation>
   <frame tileid="105" duration="320"/>
   <frame tileid="443" duration="320"/>
   <frame tileid="444" duration="320"/>
   <frame tileid="445" duration="320"/>
  </animation>
 </tile>
 <tile id="106">
  <animation>
   <frame tileid="106" duration="320"/>
   <frame tileid="446" duration="320"/>
   <frame tileid="447" duration="320"/>
   <frame tileid="448" duration="320"/>
  </animation>
 </tile>
 <tile id="107">
  <animation>
   <frame tileid="107" duration="320"/>
   <frame tileid="449" duration="320"/>
   <frame tileid="450" duration="320"/>
   <frame tileid="451" duration="320"/>
  </animation>
 </tile>
 <tile id="108">
  <animation>
   <frame tileid="108" duration="320"/>
   <frame tileid="452" duration="320"/>
   <frame tileid="453" duration="320"/>
   <frame tileid="454" duration="320"/>
  </animation>
 </tile>
 <tile id="109">
  <animation>
   <frame tileid="109" duration="320"/>
   <frame tileid="455" duration="320"/>
   <frame tileid="456" duration="320"/>
   <frame tileid="457" duration="320"/>
  </animation>
 </tile>
 <tile id="110">
  <animation>
   <frame tileid="110" duration="320"/>
   <frame tileid="458" duration="320"/>
   <frame tileid="459" duration="320"/>
   <frame tileid="460" duration="320"/>
  </animation>
 </tile>
 <tile id="111">
  <animation>
   <frame tileid="111" duration="320"/>
   <frame tileid="461" duration="320"/>
   <frame tileid="462" duration="320"/>
   <frame tileid="463" duration="320"/>
  </animation>
 </tile>
 <tile id="112">
  <animation>
   <frame tileid="112" duration="320"/>
   <frame tileid="464" duration="320"/>
   <frame tileid="465" duration="320"/>
   <frame tileid="466" duration="320"/>
  </animation>
 </tile>
 <tile id="113">
  <animation>
   <frame tileid="113" duration="320"/>
   <frame tileid="467" duration="320"/>
   <frame tileid="468" duration="320"/>
   <frame tileid="469" duration="320"/>
  </animation>
 </tile>
 <tile id="114">
  <animation>
   <frame tileid="114" duration="320"/>
   <frame tileid="470" duration="320"/>
   <frame tileid="471" duration="320"/>
   <frame tileid="472" duration="320"/>
  </animation>
 </tile>
 <tile id="115">
  <animation>
   <frame tileid="115" duration="320"/>
   <frame tileid="473" duration="320"/>
   <frame tileid="474" duration="320"/>
   <frame tileid="475" duration="320"/>
  </animation>
 </tile>
 <tile id="116">
  <animation>
   <frame tileid="116" duration="320"/>
   <frame tileid="476" duration="320"/>
   <frame tileid="477" duration="320"/>
   <frame tileid="478" duration="320"/>
  </animation>
 </tile>
 <tile id="117">
  <animation>
   <frame tileid="117" duration="320"/>
   <frame tileid="479" duration="320"/>
   <frame tileid="480" duration="320"/>
   <frame tileid="481" duration="320"/>
  </animation>
 </tile>
 <tile id="118">
  <animation>
   <frame tileid="118" duration="320"/>
   <frame tileid="482" duration="320"/>
   <frame tileid="483" duration="320"/>
   <frame tileid="484" duration="320"/>
  </animation>
 </tile>
 <tile id="119">
  <animation>
   <frame tileid="119" duration="320"/>
   <frame tileid="485" duration="320"/>
   <frame tileid="486" duration="320"/>
   <frame tileid="487" duration="320"/>
  </animation>
 </tile>
 <tile id="120">
  <animation>
   <frame tileid="120" duration="320"/>
   <frame tileid="488" duration="320"/>
   <frame tileid="489" duration="320"/>
   <frame tileid="490" duration="320"/>
  </animation>
 </tile>
 <tile id="121">
  <animation>
   <frame tileid="121" duration="320"/>
   <frame tileid="491" duration="320"/>
   <frame tileid="492" duration="320"/>
   <frame tileid="493" duration="320"/>
  </animation>
 </tile>
 <tile id="122">
  <animation>
   <frame tileid="122" duration="320"/>
   <frame tileid="494" duration="320"/>
   <frame tileid="495" duration="320"/>
   <frame tileid="496" duration="320"/>
  </animation>
 </tile>
 <tile id="123">
  <animation>
   <frame tileid="123" duration="320"/>
   <frame tileid="497" duration="320"/>
   <frame tileid="498" duration="320"/>
   <frame tileid="499" duration="320"/>
  </animation>
 </tile>
 <tile id="124">
  <animation>
   <frame tileid="124" duration="320"/>
   <frame tileid="500" duration="320"/>
   <frame tileid="501" duration="320"/>
   <frame tileid="502" duration="320"/>
  </animation>
 </tile>
 <tile id="125">
  <animation>
   <frame tileid="125" duration="320"/>
   <frame tileid="503" duration="320"/>
   <frame tileid="504" duration="320"/>
   <frame tileid="505" duration="320"/>
  </animation>
 </tile>
 <tile id="126">
  <animation>
   <frame tileid="126" duration="320"/>
   <frame tileid="506" duration="320"/>
   <frame tileid="507" duration="320"/>
   <frame tileid="508" duration="320"/>
  </animation>
 </tile>
 <tile id="127">
  <animation>
   <frame tileid="127" duration="320"/>
   <frame tileid="509" duration="320"/>
   <frame tileid="510" duration="320"/>
   <frame tileid="511" duration="320"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="Water" type="corner" tile="63">
   <wangcolor name="Water" color="#ffdf6b" tile="63" probability="1"/>
   <wangtile tileid="0" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="1" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="2" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="3" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="4" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="5" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="6" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="7" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="8" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="9" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="11" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="12" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="13" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="14" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="15" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="16" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="17" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="18" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="19" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="20" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="21" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="22" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="23" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="24" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="25" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="26" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="28" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="29" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="30" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="31" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="32" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="42" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="44" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="45" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="49" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="52" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="53" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="54" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="57" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="60" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="Deep water" type="corner" tile="127">
   <wangcolor name="Deep water" color="#ffdf6b" tile="127" probability="1"/>
   <wangtile tileid="64" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="67" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="70" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="71" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="74" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="76" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="77" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="78" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="81" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="82" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="83" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="84" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="85" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="86" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="88" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="89" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="90" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="92" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="94" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="95" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="96" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="97" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="98" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="99" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="100" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="101" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="102" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="103" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="104" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="105" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="106" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="107" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="108" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="109" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="110" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="111" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="112" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="113" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="114" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="115" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="116" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="117" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="118" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="119" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="121" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="122" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="123" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="125" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="126" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="127" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
