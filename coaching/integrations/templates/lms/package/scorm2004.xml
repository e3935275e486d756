<?xml version="1.0" encoding="UTF-8"?>
<manifest identifier="plumbline-{{ code }}" version="1" xmlns="http://www.imsglobal.org/xsd/imscp_v1p1" xmlns:adlcp="http://www.adlnet.org/xsd/adlcp_v1p3" xmlns:imsss="http://www.imsglobal.org/xsd/imsss">
  <metadata><schema>ADL SCORM</schema><schemaversion>2004 3rd Edition</schemaversion></metadata>
  <organizations default="course">
    <organization identifier="course">
      <title>{{ title }}</title>
      <item identifier="lesson" identifierref="launcher">
        <title>{{ title }}</title>
        {# Without this, an LMS may count a lesson that was only opened as passed. #}<imsss:sequencing><imsss:deliveryControls completionSetByContent="true" objectiveSetByContent="true"/></imsss:sequencing>
      </item>
    </organization>
  </organizations>
  <resources>
    <resource identifier="launcher" type="webcontent" adlcp:scormType="sco" href="index.html">
      <file href="index.html"/><file href="{{ script }}"/><file href="launch.js"/>
    </resource>
  </resources>
</manifest>
