<?xml version="1.0" encoding="UTF-8"?>
<courseStructure xmlns="https://w3id.org/xapi/profiles/cmi5/v1/CourseStructure.xsd">
  <course id="{{ url }}course">
    <title><langstring lang="en-US">{{ title }}</langstring></title>
    <description><langstring lang="en-US">{{ title }}</langstring></description>
  </course>
  <au id="{{ url }}lesson" moveOn="Passed" launchMethod="AnyWindow">
    <title><langstring lang="en-US">{{ title }}</langstring></title>
    <description><langstring lang="en-US">{{ title }}</langstring></description>
    <url>index.html</url>
  </au>
</courseStructure>
