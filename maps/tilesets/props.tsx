<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" tiledversion="1.8.2" name="props" tilewidth="480" tileheight="336" tilecount="125" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0" type="Large">
  <image source="props/apple-large.png" width="120" height="144"/>
 </tile>
 <tile id="1" type="Large">
  <image source="props/apple-large-2.png" width="120" height="144"/>
 </tile>
 <tile id="2" type="Small">
  <image source="props/apple-small.png" width="92" height="120"/>
 </tile>
 <tile id="3">
  <image source="props/oak.png" width="184" height="216"/>
  <objectgroup draworder="index">
   <object id="1" x="72" y="168" width="40" height="24"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="props/oak-2.png" width="156" height="192"/>
  <objectgroup draworder="index">
   <object id="1" x="60" y="144" width="36" height="24"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="props/oak-3.png" width="168" height="200"/>
  <objectgroup draworder="index">
   <object id="1" x="66" y="152" width="36" height="24"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="props/beech.png" width="140" height="196"/>
  <objectgroup draworder="index">
   <object id="1" x="54" y="148" width="32" height="24"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image source="props/birch.png" width="116" height="192"/>
  <objectgroup draworder="index">
   <object id="1" x="46" y="144" width="24" height="24"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="props/cherry.png" width="160" height="184"/>
  <objectgroup draworder="index">
   <object id="1" x="62" y="136" width="36" height="24"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image source="props/maple.png" width="152" height="188"/>
  <objectgroup draworder="index">
   <object id="1" x="58" y="140" width="36" height="24"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image source="props/pine.png" width="124" height="224"/>
  <objectgroup draworder="index">
   <object id="1" x="44" y="176" width="36" height="24"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image source="props/pine-2.png" width="100" height="172"/>
  <objectgroup draworder="index">
   <object id="1" x="34" y="124" width="32" height="24"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="props/bush.png" width="80" height="64"/>
 </tile>
 <tile id="13">
  <image source="props/bush-dark.png" width="92" height="72"/>
 </tile>
 <tile id="14">
  <image source="props/bush-small.png" width="56" height="50"/>
 </tile>
 <tile id="15">
  <image source="props/bush-rose.png" width="76" height="62"/>
 </tile>
 <tile id="16">
  <image source="props/bush-white.png" width="72" height="60"/>
 </tile>
 <tile id="17">
  <image source="props/bush-blue.png" width="72" height="60"/>
 </tile>
 <tile id="18">
  <image source="props/boulder.png" width="96" height="80"/>
  <objectgroup draworder="index">
   <object id="1" x="10" y="28" width="76" height="36"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <image source="props/rock.png" width="68" height="56"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="16" width="52" height="24"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="props/stone.png" width="40" height="34"/>
 </tile>
 <tile id="21">
  <image source="props/log.png" width="108" height="48"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="12" width="92" height="20"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <image source="props/crystal.png" width="80" height="84"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="40" width="56" height="28"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <image source="props/toadstools.png" width="48" height="40"/>
 </tile>
 <tile id="24">
  <image source="props/mushrooms.png" width="48" height="40"/>
 </tile>
 <tile id="25">
  <image source="props/tulips-red.png" width="68" height="56"/>
 </tile>
 <tile id="26">
  <image source="props/tulips-yellow.png" width="68" height="56"/>
 </tile>
 <tile id="27">
  <image source="props/daisies.png" width="68" height="56"/>
 </tile>
 <tile id="28">
  <image source="props/cosmos.png" width="68" height="56"/>
 </tile>
 <tile id="29">
  <image source="props/lavender.png" width="68" height="56"/>
 </tile>
 <tile id="30">
  <image source="props/sunflower.png" width="48" height="92"/>
 </tile>
 <tile id="31">
  <image source="props/sunflower-2.png" width="48" height="76"/>
 </tile>
 <tile id="32">
  <image source="props/long-grass.png" width="64" height="48"/>
 </tile>
 <tile id="33">
  <image source="props/long-grass-2.png" width="64" height="48"/>
 </tile>
 <tile id="34">
  <image source="props/ferns.png" width="64" height="48"/>
 </tile>
 <tile id="35">
  <image source="props/reeds.png" width="52" height="68"/>
 </tile>
 <tile id="36">
  <image source="props/reeds-2.png" width="52" height="68"/>
 </tile>
 <tile id="37">
  <properties>
   <property name="draw" value="ground"/>
  </properties>
  <image source="props/lily.png" width="60" height="40"/>
 </tile>
 <tile id="38">
  <properties>
   <property name="draw" value="ground"/>
  </properties>
  <image source="props/lily-pads.png" width="60" height="40"/>
 </tile>
 <tile id="39">
  <image source="props/duck.png" width="48" height="36"/>
  <animation>
   <frame tileid="39" duration="600"/>
   <frame tileid="200" duration="600"/>
  </animation>
 </tile>
 <tile id="40">
  <image source="props/hen.png" width="40" height="36"/>
  <animation>
   <frame tileid="40" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="201" duration="220"/>
   <frame tileid="40" duration="220"/>
   <frame tileid="201" duration="220"/>
  </animation>
 </tile>
 <tile id="41">
  <image source="props/butterfly.png" width="80" height="64"/>
  <animation>
   <frame tileid="41" duration="130"/>
   <frame tileid="202" duration="130"/>
   <frame tileid="203" duration="130"/>
   <frame tileid="204" duration="130"/>
   <frame tileid="205" duration="130"/>
   <frame tileid="206" duration="130"/>
   <frame tileid="207" duration="130"/>
   <frame tileid="208" duration="130"/>
   <frame tileid="209" duration="130"/>
   <frame tileid="210" duration="130"/>
   <frame tileid="211" duration="130"/>
   <frame tileid="212" duration="130"/>
   <frame tileid="213" duration="130"/>
   <frame tileid="214" duration="130"/>
   <frame tileid="215" duration="130"/>
   <frame tileid="216" duration="130"/>
  </animation>
 </tile>
 <tile id="42">
  <image source="props/moth.png" width="80" height="64"/>
  <animation>
   <frame tileid="42" duration="150"/>
   <frame tileid="217" duration="150"/>
   <frame tileid="218" duration="150"/>
   <frame tileid="219" duration="150"/>
   <frame tileid="220" duration="150"/>
   <frame tileid="221" duration="150"/>
   <frame tileid="222" duration="150"/>
   <frame tileid="223" duration="150"/>
   <frame tileid="224" duration="150"/>
   <frame tileid="225" duration="150"/>
   <frame tileid="226" duration="150"/>
   <frame tileid="227" duration="150"/>
   <frame tileid="228" duration="150"/>
   <frame tileid="229" duration="150"/>
   <frame tileid="230" duration="150"/>
   <frame tileid="231" duration="150"/>
  </animation>
 </tile>
 <tile id="43">
  <image source="props/cottage.png" width="240" height="328"/>
  <objectgroup draworder="index">
   <object id="1" x="20" y="128" width="200" height="152"/>
  </objectgroup>
 </tile>
 <tile id="44">
  <image source="props/cottage-wing.png" width="480" height="232"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="16" width="460" height="176"/>
  </objectgroup>
 </tile>
 <tile id="45">
  <image source="props/smoke.png" width="64" height="96"/>
  <animation>
   <frame tileid="45" duration="200"/>
   <frame tileid="232" duration="200"/>
   <frame tileid="233" duration="200"/>
   <frame tileid="234" duration="200"/>
   <frame tileid="235" duration="200"/>
   <frame tileid="236" duration="200"/>
  </animation>
 </tile>
 <tile id="46" type="Trader">
  <image source="props/stall.png" width="200" height="180"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="88" width="168" height="48"/>
  </objectgroup>
  <animation>
   <frame tileid="46" duration="700"/>
   <frame tileid="237" duration="700"/>
  </animation>
 </tile>
 <tile id="47" type="Bed">
  <image source="props/bed.png" width="76" height="108"/>
  <objectgroup draworder="index">
   <object id="1" x="4" y="4" width="68" height="68"/>
  </objectgroup>
 </tile>
 <tile id="48">
  <image source="props/nightstand.png" width="40" height="64"/>
 </tile>
 <tile id="49">
  <properties>
   <property name="draw" value="ground"/>
  </properties>
  <image source="props/rug.png" width="104" height="64"/>
 </tile>
 <tile id="50">
  <image source="props/bookcase.png" width="56" height="80"/>
 </tile>
 <tile id="51">
  <image source="props/pot-red.png" width="40" height="50"/>
 </tile>
 <tile id="52">
  <image source="props/pot-white.png" width="40" height="50"/>
 </tile>
 <tile id="53" type="Well">
  <image source="props/well.png" width="100" height="128"/>
  <objectgroup draworder="index">
   <object id="1" x="14" y="72" width="72" height="36"/>
  </objectgroup>
 </tile>
 <tile id="54" type="Scarecrow">
  <image source="props/scarecrow.png" width="76" height="116"/>
 </tile>
 <tile id="55" type="Hay">
  <image source="props/hay.png" width="72" height="56"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="16" width="60" height="24"/>
  </objectgroup>
 </tile>
 <tile id="56">
  <image source="props/barrel.png" width="50" height="60"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="24" width="36" height="20"/>
  </objectgroup>
 </tile>
 <tile id="57">
  <image source="props/crate.png" width="52" height="60"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="24" width="40" height="20"/>
  </objectgroup>
 </tile>
 <tile id="58">
  <image source="props/crate-apples.png" width="52" height="60"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="24" width="40" height="20"/>
  </objectgroup>
 </tile>
 <tile id="59" type="Light">
  <image source="props/lamp.png" width="44" height="116"/>
  <objectgroup draworder="index">
   <object id="1" x="14" y="84" width="16" height="12"/>
  </objectgroup>
 </tile>
 <tile id="60" type="Sign">
  <image source="props/signpost.png" width="64" height="76"/>
  <objectgroup draworder="index">
   <object id="1" x="20" y="44" width="24" height="12"/>
  </objectgroup>
 </tile>
 <tile id="61">
  <image source="props/mailbox.png" width="44" height="72"/>
  <objectgroup draworder="index">
   <object id="1" x="12" y="32" width="20" height="12"/>
  </objectgroup>
 </tile>
 <tile id="62">
  <image source="props/bench.png" width="92" height="60"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="24" width="80" height="16"/>
  </objectgroup>
 </tile>
 <tile id="63" type="Hive">
  <image source="props/beehive.png" width="52" height="68"/>
  <objectgroup draworder="index">
   <object id="1" x="8" y="32" width="36" height="20"/>
  </objectgroup>
 </tile>
 <tile id="64">
  <image source="props/woodpile.png" width="84" height="64"/>
  <objectgroup draworder="index">
   <object id="1" x="6" y="28" width="72" height="20"/>
  </objectgroup>
 </tile>
 <tile id="65">
  <properties>
   <property name="draw" value="ground"/>
  </properties>
  <image source="props/dock.png" width="144" height="164"/>
 </tile>
 <tile id="66">
  <image source="props/windmill.png" width="264" height="336"/>
  <objectgroup draworder="index">
   <object id="1" x="72" y="224" width="120" height="72"/>
  </objectgroup>
  <animation>
   <frame tileid="66" duration="200"/>
   <frame tileid="238" duration="200"/>
   <frame tileid="239" duration="200"/>
   <frame tileid="240" duration="200"/>
   <frame tileid="241" duration="200"/>
   <frame tileid="242" duration="200"/>
   <frame tileid="243" duration="200"/>
   <frame tileid="244" duration="200"/>
  </animation>
 </tile>
 <tile id="67">
  <image source="props/washing.png" width="168" height="96"/>
  <animation>
   <frame tileid="67" duration="280"/>
   <frame tileid="245" duration="280"/>
   <frame tileid="246" duration="280"/>
  </animation>
 </tile>
 <tile id="68">
  <image source="props/cat.png" width="56" height="32"/>
  <animation>
   <frame tileid="68" duration="900"/>
   <frame tileid="247" duration="900"/>
  </animation>
 </tile>
 <tile id="69">
  <image source="props/telescope.png" width="72" height="88"/>
  <objectgroup draworder="index">
   <object id="1" x="22" y="52" width="28" height="20"/>
  </objectgroup>
 </tile>
 <tile id="70">
  <image source="props/cart.png" width="128" height="88"/>
  <objectgroup draworder="index">
   <object id="1" x="14" y="36" width="100" height="32"/>
  </objectgroup>
 </tile>
 <tile id="71">
  <image source="props/bunting.png" width="192" height="88"/>
 </tile>
 <tile id="72">
  <image source="props/rowing-boat.png" width="120" height="64"/>
 </tile>
 <tile id="73">
  <image source="props/coop.png" width="120" height="132"/>
  <objectgroup draworder="index">
   <object id="1" x="16" y="56" width="88" height="48"/>
  </objectgroup>
 </tile>
 <tile id="74">
  <properties>
   <property name="draw" value="ground"/>
  </properties>
  <image source="props/mosaic.png" width="352" height="288"/>
 </tile>
 <tile id="75">
  <properties>
   <property name="draw" value="ground"/>
  </properties>
  <image source="props/step.png" width="44" height="32"/>
 </tile>
 <tile id="76">
  <properties>
   <property name="draw" value="ground"/>
  </properties>
  <image source="props/step-2.png" width="44" height="32"/>
 </tile>
 <tile id="200">
  <image source="props/frames/duck-1.png" width="48" height="36"/>
 </tile>
 <tile id="201">
  <image source="props/frames/hen-1.png" width="40" height="36"/>
 </tile>
 <tile id="202">
  <image source="props/frames/butterfly-1.png" width="80" height="64"/>
 </tile>
 <tile id="203">
  <image source="props/frames/butterfly-2.png" width="80" height="64"/>
 </tile>
 <tile id="204">
  <image source="props/frames/butterfly-3.png" width="80" height="64"/>
 </tile>
 <tile id="205">
  <image source="props/frames/butterfly-4.png" width="80" height="64"/>
 </tile>
 <tile id="206">
  <image source="props/frames/butterfly-5.png" width="80" height="64"/>
 </tile>
 <tile id="207">
  <image source="props/frames/butterfly-6.png" width="80" height="64"/>
 </tile>
 <tile id="208">
  <image source="props/frames/butterfly-7.png" width="80" height="64"/>
 </tile>
 <tile id="209">
  <image source="props/frames/butterfly-8.png" width="80" height="64"/>
 </tile>
 <tile id="210">
  <image source="props/frames/butterfly-9.png" width="80" height="64"/>
 </tile>
 <tile id="211">
  <image source="props/frames/butterfly-10.png" width="80" height="64"/>
 </tile>
 <tile id="212">
  <image source="props/frames/butterfly-11.png" width="80" height="64"/>
 </tile>
 <tile id="213">
  <image source="props/frames/butterfly-12.png" width="80" height="64"/>
 </tile>
 <tile id="214">
  <image source="props/frames/butterfly-13.png" width="80" height="64"/>
 </tile>
 <tile id="215">
  <image source="props/frames/butterfly-14.png" width="80" height="64"/>
 </tile>
 <tile id="216">
  <image source="props/frames/butterfly-15.png" width="80" height="64"/>
 </tile>
 <tile id="217">
  <image source="props/frames/moth-1.png" width="80" height="64"/>
 </tile>
 <tile id="218">
  <image source="props/frames/moth-2.png" width="80" height="64"/>
 </tile>
 <tile id="219">
  <image source="props/frames/moth-3.png" width="80" height="64"/>
 </tile>
 <tile id="220">
  <image source="props/frames/moth-4.png" width="80" height="64"/>
 </tile>
 <tile id="221">
  <image source="props/frames/moth-5.png" width="80" height="64"/>
 </tile>
 <tile id="222">
  <image source="props/frames/moth-6.png" width="80" height="64"/>
 </tile>
 <tile id="223">
  <image source="props/frames/moth-7.png" width="80" height="64"/>
 </tile>
 <tile id="224">
  <image source="props/frames/moth-8.png" width="80" height="64"/>
 </tile>
 <tile id="225">
  <image source="props/frames/moth-9.png" width="80" height="64"/>
 </tile>
 <tile id="226">
  <image source="props/frames/moth-10.png" width="80" height="64"/>
 </tile>
 <tile id="227">
  <image source="props/frames/moth-11.png" width="80" height="64"/>
 </tile>
 <tile id="228">
  <image source="props/frames/moth-12.png" width="80" height="64"/>
 </tile>
 <tile id="229">
  <image source="props/frames/moth-13.png" width="80" height="64"/>
 </tile>
 <tile id="230">
  <image source="props/frames/moth-14.png" width="80" height="64"/>
 </tile>
 <tile id="231">
  <image source="props/frames/moth-15.png" width="80" height="64"/>
 </tile>
 <tile id="232">
  <image source="props/frames/smoke-1.png" width="64" height="96"/>
 </tile>
 <tile id="233">
  <image source="props/frames/smoke-2.png" width="64" height="96"/>
 </tile>
 <tile id="234">
  <image source="props/frames/smoke-3.png" width="64" height="96"/>
 </tile>
 <tile id="235">
  <image source="props/frames/smoke-4.png" width="64" height="96"/>
 </tile>
 <tile id="236">
  <image source="props/frames/smoke-5.png" width="64" height="96"/>
 </tile>
 <tile id="237">
  <image source="props/frames/stall-1.png" width="200" height="180"/>
 </tile>
 <tile id="238">
  <image source="props/frames/windmill-1.png" width="264" height="336"/>
 </tile>
 <tile id="239">
  <image source="props/frames/windmill-2.png" width="264" height="336"/>
 </tile>
 <tile id="240">
  <image source="props/frames/windmill-3.png" width="264" height="336"/>
 </tile>
 <tile id="241">
  <image source="props/frames/windmill-4.png" width="264" height="336"/>
 </tile>
 <tile id="242">
  <image source="props/frames/windmill-5.png" width="264" height="336"/>
 </tile>
 <tile id="243">
  <image source="props/frames/windmill-6.png" width="264" height="336"/>
 </tile>
 <tile id="244">
  <image source="props/frames/windmill-7.png" width="264" height="336"/>
 </tile>
 <tile id="245">
  <image source="props/frames/washing-1.png" width="168" height="96"/>
 </tile>
 <tile id="246">
  <image source="props/frames/washing-2.png" width="168" height="96"/>
 </tile>
 <tile id="247">
  <image source="props/frames/cat-1.png" width="56" height="32"/>
 </tile>
</tileset>
