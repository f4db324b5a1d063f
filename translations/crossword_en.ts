<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>Checker</name>
    <message numerus="yes">
        <source>%n wrong cell(s).</source>
        <translation>
            <numerusform>%n wrong cell.</numerusform>
            <numerusform>%n wrong cells.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Erased %n cell(s).</source>
        <translation>
            <numerusform>Erased %n cell.</numerusform>
            <numerusform>Erased %n cells.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Wording</name>
    <message numerus="yes">
        <source>%n syllable(s)</source>
        <translation>
            <numerusform>%n syllable</numerusform>
            <numerusform>%n syllables</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n letter(s)</source>
        <translation>
            <numerusform>%n letter</numerusform>
            <numerusform>%n letters</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Checked %n time(s).</source>
        <translation>
            <numerusform>Checked %n time.</numerusform>
            <numerusform>Checked %n times.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n cell(s) revealed.</source>
        <translation>
            <numerusform>%n cell revealed.</numerusform>
            <numerusform>%n cells revealed.</numerusform>
        </translation>
    </message>
</context>
</TS>
