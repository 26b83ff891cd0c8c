<?xml version="1.0"?>
<!DOCTYPE module PUBLIC "-//Checkstyle//DTD Checkstyle Configuration 1.3//EN"
    "https://checkstyle.org/dtds/configuration_1_3.dtd">
<!-- Layout is the formatter's job. These rules look for bugs and for code that is hard to read. -->
<module name="Checker">
  <module name="FileLength">
    <property name="max" value="500"/>
  </module>
  <module name="RegexpSingleline">
    <property name="id" value="ascii"/>
    <property name="format" value="[^\x00-\x7F]"/>
    <property name="message" value="Keep a shipped Main.java in ASCII: on Korean Windows a bare javac reads it as CP949, and can refuse UTF-8."/>
  </module>
  <module name="SuppressionSingleFilter">
    <property name="id" value="ascii"/>
    <property name="files" value="(?&lt;!Main)\.java$"/>
  </module>
  <module name="TreeWalker">
    <module name="AvoidStarImport"/>
    <module name="UnusedImports"/>
    <module name="UnusedLocalVariable"/>
    <module name="ConstantName"/>
    <module name="LocalVariableName"/>
    <module name="MemberName"/>
    <module name="MethodName"/>
    <module name="ParameterName"/>
    <module name="TypeName"/>
    <module name="EmptyCatchBlock"/>
    <module name="EmptyStatement"/>
    <module name="EqualsHashCode"/>
    <module name="FallThrough"/>
    <module name="MissingOverride"/>
    <module name="MultipleVariableDeclarations"/>
    <module name="RedundantModifier"/>
    <module name="SimplifyBooleanExpression"/>
    <module name="SimplifyBooleanReturn"/>
    <module name="StringLiteralEquality"/>
    <module name="MethodLength">
      <property name="max" value="50"/>
    </module>
    <!-- Braces may be left out only where the whole statement fits on one line. -->
    <module name="NeedBraces">
      <property name="allowSingleLineStatement" value="true"/>
    </module>
  </module>
</module>
