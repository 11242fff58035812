<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>game.mining_star.mining_star</id>
  <name>Mining Star</name>
  <summary>Mine stars, and make the turrets dig for you</summary>
  <summary xml:lang="ko">별을 캐세요, 포탑의 탄이 대신 파 줍니다</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT AND OFL-1.1</project_license>
  <developer_name>The Mining Star developers</developer_name>
  <description>
    <p>
      You have no gun. Their guns are your drills. A stranded astronaut mines stars under the aimed
      fire of turrets. Swing round behind your star, and the shot that was meant for you digs for you.
    </p>
    <ul>
      <li>Escape, the classic game: mine, dodge, sell, and buy a ticket home</li>
      <li>Voyage: five sectors and their guardians, in a quarter of an hour</li>
      <li>Rush: three minutes on the beat</li>
      <li>Trials: one screen against the clock, with an editor to make your own</li>
    </ul>
  </description>
  <url type="homepage">https://pypi.org/project/mining-star/</url>
  <launchable type="desktop-id">mining-star.desktop</launchable>
  <icon type="stock">mining-star</icon>
  <categories>
    <category>Game</category>
    <category>ArcadeGame</category>
  </categories>
  <provides>
    <binary>mining-star</binary>
    <mediatype>application/x-mining-star-replay</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="{version}" date="{date}"/>
  </releases>
</component>
