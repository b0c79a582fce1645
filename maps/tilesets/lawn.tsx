<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="lawn" tilewidth="64" tileheight="64" tilecount="96" columns="16">
 <image source="lawn.png" width="1024" height="384"/>
 <wangsets>
  <wangset name="Plot" type="corner" tile="95">
   <wangcolor name="Plot" color="#ffdf6b" tile="95" probability="1"/>
   <wangtile tileid="32" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="33" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="34" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="35" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="36" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="37" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="38" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="39" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="40" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="41" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="43" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="44" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="45" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="46" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="47" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="48" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="49" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="50" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="51" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="52" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="53" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="54" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="55" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="56" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="57" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="58" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="60" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="61" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="62" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="63" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="64" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="65" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="66" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="67" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="68" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="69" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="70" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="71" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="72" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="73" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="74" wangid="0,0,0,0,0,0,0,1"/>
   <wangtile tileid="75" wangid="0,1,0,0,0,0,0,0"/>
   <wangtile tileid="76" wangid="0,1,0,0,0,0,0,1"/>
   <wangtile tileid="77" wangid="0,0,0,0,0,1,0,0"/>
   <wangtile tileid="78" wangid="0,0,0,0,0,1,0,1"/>
   <wangtile tileid="79" wangid="0,1,0,0,0,1,0,0"/>
   <wangtile tileid="80" wangid="0,1,0,0,0,1,0,1"/>
   <wangtile tileid="81" wangid="0,0,0,1,0,0,0,0"/>
   <wangtile tileid="82" wangid="0,0,0,1,0,0,0,1"/>
   <wangtile tileid="83" wangid="0,1,0,1,0,0,0,0"/>
   <wangtile tileid="84" wangid="0,1,0,1,0,0,0,1"/>
   <wangtile tileid="85" wangid="0,0,0,1,0,1,0,0"/>
   <wangtile tileid="86" wangid="0,0,0,1,0,1,0,1"/>
   <wangtile tileid="87" wangid="0,1,0,1,0,1,0,0"/>
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="89" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="90" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="91" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="93" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="94" wangid="0,1,0,1,0,1,0,1"/>
   <wangtile tileid="95" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
