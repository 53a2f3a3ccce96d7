<?xml version="1.0" encoding="UTF-8"?>
<!-- A locker. Whoever locks it chooses a code; that code opens it, and so does the master code. -->
<register-automaton>
  <alphabet>
    <inputs>
      <symbol name="Lock"><param type="int" name="code"/></symbol>
      <symbol name="Open"><param type="int" name="code"/></symbol>
    </inputs>
    <outputs>
      <symbol name="Done"/>
      <symbol name="Refused"/>
    </outputs>
  </alphabet>
  <constants>
    <constant type="int" name="master">999</constant>
  </constants>
  <globals>
    <variable type="int" name="chosen">0</variable>
  </globals>
  <locations>
    <location name="free" initial="true"/>
    <location name="locked"/>
    <location name="locking"/>
    <location name="opening"/>
    <location name="stayingFree"/>
    <location name="stayingLocked"/>
  </locations>
  <transitions>
    <transition from="free" to="locking" symbol="Lock" params="code">
      <assignments><assign to="chosen">code</assign></assignments>
    </transition>
    <transition from="free" to="stayingFree" symbol="Open" params="code"/>
    <transition from="locked" to="stayingLocked" symbol="Lock" params="code"/>
    <transition from="locked" to="opening" symbol="Open" params="code">
      <guard>code == chosen || code == master</guard>
    </transition>
    <transition from="locked" to="stayingLocked" symbol="Open" params="code">
      <guard>code != chosen &amp;&amp; code != master</guard>
    </transition>
    <transition from="locking" to="locked" symbol="Done"/>
    <transition from="opening" to="free" symbol="Done"/>
    <transition from="stayingFree" to="free" symbol="Refused"/>
    <transition from="stayingLocked" to="locked" symbol="Refused"/>
  </transitions>
</register-automaton>
