<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="plumbline-{{ code }}" version="1" xmlns="http://www.imsproject.org/xsd/imscp_rootv1p1p2" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_rootv1p2">
  <metadata><schema>ADL SCORM</schema><schemaversion>1.2</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{{ title }}</title>
      <item identifier="lesson" identifierref="launcher">
        <title>{{ title }}</title>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="launcher" type="webcontent" adlcp:scormtype="sco" href="index.html">
      <file href="index.html"/><file href="{{ script }}"/><file href="launch.js"/>
    </resource>
  </resources>
</manifest>
