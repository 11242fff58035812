<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-mining-star-replay">
    <comment>Mining Star replay</comment>
    <comment xml:lang="ko">Mining Star 리플레이</comment>
    <sub-class-of type="application/gzip"/>
    <glob pattern="*.msr"/>
    <icon name="mining-star"/>
  </mime-type>
</mime-info>
