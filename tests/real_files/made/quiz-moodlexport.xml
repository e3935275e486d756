<?xml version="1.0" encoding="utf-8"?>
<quiz>
  <question type="category">
    <category>
      <text>$module$/top/quiz-moodlexport</text>
    </category>
    <info format="html">
      <text></text>
    </info>
  </question>
  <question type="multichoice">
    <name format="txt">
      <text>quiz-moodlexport 1</text>
    </name>
    <questiontext format="html">
      <text><![CDATA[<p>Who can waive a fine?</p>]]></text>
    </questiontext>
    <generalfeedback format="html">
      <text></text>
    </generalfeedback>
    <defaultgrade>1.0</defaultgrade>
    <penalty>0.0</penalty>
    <hidden>0</hidden>
    <idnumber></idnumber>
    <responseformat>editorfilepicker</responseformat>
    <responserequired>0</responserequired>
    <responsefieldlines>10</responsefieldlines>
    <attachments>-1</attachments>
    <attachmentsrequired>0</attachmentsrequired>
    <graderinfo format="html">
      <text></text>
    </graderinfo>
    <responsetemplate format="html">
      <text></text>
    </responsetemplate>
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>none</answernumbering>
    <correctfeedback format="html">
      <text><![CDATA[<p>Votre réponse est correcte.</p>]]></text>
    </correctfeedback>
    <partiallycorrectfeedback format="html">
      <text><![CDATA[<p>Votre réponse est partiellement correcte.</p>]]></text>
    </partiallycorrectfeedback>
    <incorrectfeedback format="html">
      <text><![CDATA[<p>Votre réponse est incorrecte.</p>]]></text>
    </incorrectfeedback>
    <shownumcorrect></shownumcorrect>
    <answer fraction="0.0" format="html">
      <text><![CDATA[<p>any clerk</p>]]></text>
      <feedback format="html">
        <text></text>
      </feedback>
    </answer>
    <answer fraction="100.0" format="html">
      <text><![CDATA[<p>the head librarian</p>]]></text>
      <feedback format="html">
        <text></text>
      </feedback>
    </answer>
    <answer fraction="0.0" format="html">
      <text><![CDATA[<p>the caretaker</p>]]></text>
      <feedback format="html">
        <text></text>
      </feedback>
    </answer>
  </question>
  <question type="multichoice">
    <name format="txt">
      <text>quiz-moodlexport 2</text>
    </name>
    <questiontext format="html">
      <text><![CDATA[<p>How many books can a member hold?</p>]]></text>
    </questiontext>
    <generalfeedback format="html">
      <text></text>
    </generalfeedback>
    <defaultgrade>1.0</defaultgrade>
    <penalty>0.0</penalty>
    <hidden>0</hidden>
    <idnumber></idnumber>
    <responseformat>editorfilepicker</responseformat>
    <responserequired>0</responserequired>
    <responsefieldlines>10</responsefieldlines>
    <attachments>-1</attachments>
    <attachmentsrequired>0</attachmentsrequired>
    <graderinfo format="html">
      <text></text>
    </graderinfo>
    <responsetemplate format="html">
      <text></text>
    </responsetemplate>
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>none</answernumbering>
    <correctfeedback format="html">
      <text><![CDATA[<p>Votre réponse est correcte.</p>]]></text>
    </correctfeedback>
    <partiallycorrectfeedback format="html">
      <text><![CDATA[<p>Votre réponse est partiellement correcte.</p>]]></text>
    </partiallycorrectfeedback>
    <incorrectfeedback format="html">
      <text><![CDATA[<p>Votre réponse est incorrecte.</p>]]></text>
    </incorrectfeedback>
    <shownumcorrect></shownumcorrect>
    <answer fraction="100.0" format="html">
      <text><![CDATA[<p>twelve</p>]]></text>
      <feedback format="html">
        <text></text>
      </feedback>
    </answer>
    <answer fraction="0.0" format="html">
      <text><![CDATA[<p>twenty</p>]]></text>
      <feedback format="html">
        <text></text>
      </feedback>
    </answer>
  </question>
</quiz>