export default function(require){const module={};
"use strict";var d=Object.defineProperty;var h=Object.getOwnPropertyDescriptor;var m=Object.getOwnPropertyNames;var _=Object.prototype.hasOwnProperty;var u=(s,o)=>{for(var n in o)d(s,n,{get:o[n],enumerable:!0})},f=(s,o,n,a)=>{if(o&&typeof o=="object"||typeof o=="function")for(let r of m(o))!_.call(s,r)&&r!==n&&d(s,r,{get:()=>o[r],enumerable:!(a=h(o,
r))||a.enumerable});return s};var w=s=>f(d({},"__esModule",{value:!0}),s);var b={};u(b,{views:()=>k});module.exports=w(b);var e=require("tableodds-widgets"),t=require("preact/jsx-runtime");function x({scene:s,send:o}){let n=(0,e.useBox)("class"),a=async([r])=>r&&o({do:"open_list",file:await(0,e.readFile)(r,s.most_bytes)});
return s.checked?(0,t.jsxs)("p",{class:"to-row",children:[s.checked,(0,t.jsx)(e.Button,{onPress:()=>o({do:"check_list",is_checked:!1}),children:"Change the list"})]}):(0,t.jsxs)(t.Fragment,{children:[
!s.is_list_a_file&&(0,t.jsx)(e.TextBox,{box:n,rows:3,children:"Your class list: one name on each line, or a pasted export (optional)"}),s.preview?(0,t.jsx)(e.TablePreview,{scene:s.preview,cancel:"Forg\
et the list",takesFocus:s.is_list_a_file,onCorrect:r=>o({do:"correct_list",correction:r}),onKeep:()=>o({do:"check_list",is_checked:!0}),onCancel:()=>o({do:"drop_list"})}):(0,t.jsx)(e.FileDrop,{onFiles:a,
children:"Or drop the list as a CSV or xlsx file:"})]})}function c(s){let{scene:o,send:n}=s;return(0,t.jsxs)(e.Section,{kind:"to-panel",label:"Read hand-ins",children:[(0,t.jsx)(e.FileDrop,{many:!0,onFiles:async r=>{
let i=await Promise.all(r.map(l=>(0,e.readFile)(l,o.most_bytes))),p=i.length;for(let l of(0,e.inBatches)(i,o.most_bytes))p-=l.length,n({do:"read",files:l,to_come:p})},children:"Drop the hand-ins here,\
 or a zip of them, or choose them:"}),(0,t.jsx)(x,{...s}),(0,t.jsx)(e.Problem,{}),(0,t.jsx)("p",{role:"status",children:o.summary}),(0,t.jsxs)("div",{class:"to-row",children:[o.exports.map(({kind:r,label:i})=>(0,t.jsx)(
e.Button,{kind:"main",onPress:()=>n({do:"export",kind:r}),children:`Download: ${i}`})),(0,t.jsx)(e.Button,{onPress:()=>n({do:"download"}),children:"Download: every question (CSV)"}),(0,t.jsx)(e.Button,
{onPress:()=>n({do:"clear"}),children:"Forget these files"})]}),(0,t.jsx)(e.Drawing,{html:o.sheet,kind:"to-scroll"})]})}var k={"tableodds_classroom.gradebook.hand_in_reader":c};
return module.exports}
