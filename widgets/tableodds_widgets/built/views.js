export default function(require){const module={};
"use strict";var Ut=Object.defineProperty;var Ma=Object.getOwnPropertyDescriptor;var qa=Object.getOwnPropertyNames;var za=Object.prototype.hasOwnProperty;var Ct=(t,e)=>{for(var a in e)Ut(t,a,{get:e[a],enumerable:!0})},Pa=(t,e,a,r)=>{if(e&&typeof e=="object"||typeof e=="function")for(let n of qa(e))!za.call(t,n)&&n!==a&&Ut(t,n,{get:()=>e[n],enumerable:!(r=
Ma(e,n))||r.enumerable});return t};var Ca=t=>Pa(Ut({},"__esModule",{value:!0}),t);var zn={};Ct(zn,{mount:()=>ce,shared:()=>Mn,views:()=>qn});module.exports=Ca(zn);var q,He,Sa,ot,Gt,Lt,Fe,Tt,De,Kt,Wt,Re,xt=Symbol.for("pv"),At={},Ht=[],Ta=/^m(i|n|o|s|text|space)$/,je=Array.isArray,Ve=Ht.slice,pt=Object.assign;function ct(t){t&&t.parentNode&&t.remove()}function Bt(t,e,a,r,n){var i={type:t,props:e,key:a,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:xt,__v:n||++He,__i:-1,__u:0};return!n&&q.vnode&&q.vnode(i),i}function P(t){return t.children}function Et(t,e){this.props=t,this.context=e,this.__g=0}function ht(t,e){if(e!=null){for(var a;e<t.__k.length;e++)if((a=t.__k[e])&&a.__e)return a.__e;if(typeof t.type!=
"function"||t.props.__P)return null}return t.__&&ht(t.__,t.__i+1)}function Zt(t){(8&t.__g||(t.__g|=8,ot.push(t),Lt++))&&Gt==q.debounceRendering||((Gt=q.debounceRendering)||queueMicrotask)(Oe)}function Oe(){
try{for(var t,e,a,r,n,i,s,l=1;ot.length;)if(q.__k&&q.__k(),ot.length>l&&ot.sort(Fe),t=ot.shift(),l=ot.length,t&&8&t.__g&&(n=t.__P)&&(r=(e=t.__v).__e,i=[],s=[],(a=pt({constructor:xt},e)).__v=e.__v+1,q.
vnode&&q.vnode(a),Qt(n,a,e,t.__n,n.namespaceURI,32&e.__u?[r]:null,i,r||ht(e),32&e.__u,s),a.__v=e.__v,a.__.__k[a.__i]=a,Ge(i,a,s),e.__=e.__e=null,a.__e!=r))for(;(a=a.__)&&a.__c&&!a.props.__P;)a.__e=null,
a.__k.some(function(c){return c&&(a.__e=c.__e)})}finally{(Lt=ot.length)&&(Gt||queueMicrotask)(Oe)}}function Ie(t,e,a,r,n,i,s,l,c,h,d){var f,u,p,v,M,_,y,k=r.__k||Ht;for(je(e)||(e=[e]),c=Ba(a,e,k,c,_=e.
length),f=0;f<_;f++)(p=a.__k[f])!=null&&(u=~p.__i&&k[p.__i]||At,p.__i=f,y=Qt(t,p,u,n,i,s,l,c,h,d),v=p.__e,(u.ref!=p.ref||8&u.__u)&&(u.ref&&Yt(u.ref,null,p,u),p.ref&&d.push(p.ref,p.__c||v,p)),M=M||v,!(4&
p.__u)||p.__v&&c&&c==u.__e&&typeof p.type=="function"?typeof p.type=="function"&&y!==void 0?c=y:v&&(c=v.nextSibling):c=Ne(p,c,t,!u.__v),u.__&&(u.__=u.__e=null),p.__u&=-21);return a.__e=M,c}function Ba(t,e,a,r,n){
var i,s,l,c,h,d,f,u,p,v=a.length,M=v,_=0,y=0,k=t.__k=Array(n);for(i=0;i<n;i++)(s=e[i])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=k[i]=Bt(null,s):je(
s)?s=k[i]=Bt(P,{children:s}):s.constructor===xt&&s.__b?s=k[i]=Bt(s.type,s.props,s.key,s.ref,s.__v):k[i]=s,c=i+_,s.__=t,s.__b=t.__b+1,l=null,~(h=s.__i=Ea(s,a,c,M))&&(M--,(l=a[h])&&(l.__u|=2)),l&&l.__v?
(s.__u|=16,h==c-1?_--:h==c+1?_++:h!=c&&(h>c?_--:_++,y=1)):(~h||(n>v?_--:n<v&&_++),typeof s.type!="function"&&(s.__u|=4))):k[i]=null;if(y){for(d=[],f=[],i=0;i<n;i++)if((s=k[i])&&16&s.__u){for(_=0,u=d.length;_<
u;)d[p=_+u>>1]<s.__i?_=p+1:u=p;d[_]=s.__i,f[i]=_+1}for(_=d.length;i--;)f[i]&&(f[i]==_?_--:k[i].__u|=4)}if(M)for(i=0;i<v;i++)!(l=a[i])||2&l.__u||(l.__e==r&&(r=ht(l)),Jt(l,l));return r}function Ne(t,e,a,r){
var n,i,s,l,c;if(typeof t.type=="function"){if(t.props.__P)return e;if(n=t.__k)for(i=0;i<n.length;i++)(s=n[i])&&(s.__=t,e=Ne(s,e,a,!1));return e}for(e&&!e.parentNode&&(e=ht(t))&&!e.parentNode&&(e=null),
l=t.__e,c=e;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&a.moveBefore&&l.parentNode?a.moveBefore(l,e):a.insertBefore(l,e||null)),e=l;(e=e&&e.nextSibling)&&e.nodeType==8&&!e.data.startsWith("$s");)
;return e}function Ea(t,e,a,r){var n,i=t.key,s=t.type,l=e[a],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&s==l.type)return a;if(r>(c?1:0)){for(n=a-1;n>=0;n--)if((l=e[n])&&!(2&l.__u)&&i==l.key&&s==l.type)return n;
for(n=a+1;n<e.length;n++)if((l=e[n])&&!(2&l.__u)&&i==l.key&&s==l.type)return n}return-1}function Ae(t,e,a){a==null&&(a=""),e[0]=="-"?t.setProperty(e,a):t[e]=a}function St(t,e,a,r,n){var i,s;if(e=="sty\
le")if(typeof a=="string")t.style.cssText=a;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(e in r)a&&e in a||Ae(t.style,e);if(a)for(e in a)r&&a[e]===r[e]||Ae(t.style,e,a[e])}else if(e[0]=="o"&&
e[1]=="n")typeof a!="function"&&(a=null),(t.__e||(t.__e={}))[e]=a,a&&typeof r=="function"||(s=Wt[e]||(Wt[e]=$a(e)),(t.__a||(t.__a={}))[e]=Kt,i=e!=(e=e.replace(De,"$1")),(e=e.slice(2))[0]<"a"&&(e=e.toLowerCase()),
a?t.addEventListener(e,s,i):t.removeEventListener(e,s,i));else{if(n=="http://www.w3.org/2000/svg")e=e.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(e!="width"&&e!="height"&&e!="href"&&e!="l\
ist"&&e!="form"&&e!="tabIndex"&&e!="download"&&e!="rowSpan"&&e!="colSpan"&&e!="role"&&e!="popover"&&e in t)try{return void(t[e]=a??"")}catch{}if(typeof a=="function")return;a==null||a===!1&&e[4]!="-"?
t.removeAttribute(e):t.setAttribute(e,e=="popover"&&a==1?"":a)}}function $a(t){return function(e){var a=this.__e;if(a){if(a=a[t],e[Tt]==null)e[Tt]=Kt++;else if(e[Tt]<this.__a[t])return;return a(q.event?
q.event(e):e)}}}function Qt(t,e,a,r,n,i,s,l,c,h){var d,f,u,p,v,M,_,y,k,m,b,R,I,j,U,$e,et,dt,Z=e.type;if(e.constructor!==xt)return null;128&a.__u&&(c=32&a.__u,d=a.__c.__z)&&(e.__u|=c,f=i=[],d.nodeType==
8?l=$t(d,i):i.push(d),l=i[0]||l),(d=q.__b)&&d(e);t:if(typeof Z=="function"){u=s.length;try{if(y=e.props,k=(d=Z.prototype)&&d.render,m=(d=Z.contextType)&&r[d.__c],b=d?m?m.props.value:d.__:r,(p=a.__c)?(e.
__c=p,2&p.__g&&(p.__g|=1)):(k?e.__c=p=new Z(y,b):(e.__c=p=new Et(y,b),p.constructor=Z,p.render=Aa),m&&m.sub(p),p.state||(p.state={}),p.__n=r,p.__g|=8,p.__h=[],p.__k=[]),k&&(p.__s||(p.__s=p.state),Z.getDerivedStateFromProps&&
(p.__s==p.state&&(p.__s=pt({},p.__s)),pt(p.__s,Z.getDerivedStateFromProps(y,p.__s)))),v=p.props,M=p.state,p.__v=e,a.__c){if(y!==v&&k&&!Z.getDerivedStateFromProps&&p.componentWillReceiveProps&&p.componentWillReceiveProps(
y,b),e.__v==a.__v&&!(8&p.__g)||!(4&p.__g)&&p.shouldComponentUpdate&&p.shouldComponentUpdate(y,p.__s,b)===!1){e.__v!=a.__v&&(p.props=y,p.state=p.__s,p.__g&=-9),e.__e=a.__e,e.__k=a.__k,e.__k.some(function(V){
V&&(V.__=e)}),Ht.push.apply(p.__h,p.__k),p.__k=[],p.__h.length&&s.push(p),l=ht(a);break t}p.componentWillUpdate&&p.componentWillUpdate(y,p.__s,b),k&&p.componentDidUpdate&&p.__h.push(function(){p.componentDidUpdate(
v,M,_)})}else k&&!Z.getDerivedStateFromProps&&p.componentWillMount&&p.componentWillMount(),k&&p.componentDidMount&&p.__h.push(p.componentDidMount);p.context=b,p.props=y,p.__P=t,p.__g&=-5,R=q.__r,I=k?1:
25;do p.__g&=-9,R&&R(e),d=p.render(p.props,p.state=p.__s,p.context);while(8&p.__g&&--I);k&&(Ht.push.apply(p.__h,p.__k),p.__k=[]),p.state=p.__s,p.getChildContext&&(r=pt({},r,p.getChildContext())),k&&a.
__c&&p.getSnapshotBeforeUpdate&&(_=p.getSnapshotBeforeUpdate(v,M)),j=d&&d.type===P&&d.key==null?d.props.children:d,y.__P&&(d=l,n=(t=y.__P).namespaceURI,c=i=null,a.props&&a.props.__P!=t&&(a.__k.some(function(V){
V&&Jt(V,V)}),a.__k=null),l=a.__k&&ht(a,0)),l=Ie(t,j,e,a,r,n,i,s,l,c,h),y.__P&&(e.__e=null,l=d),e.__u&=-161,f&&f.some(ct),p.__h.length&&s.push(p),1&p.__g&&(p.__g&=-4)}catch(V){if(s.length=u,e.__v=null,
c||i)if(V&&V.then){if(e.__u|=128|c,i){for(~(et=i.indexOf(l||void 0))||(et=i.length);(dt=i[et-1])&&dt.nodeType==8;)et--;for(;et<i.length;et++)if(dt=i[et])if(i[et]=null,U){if(dt==$e)break}else{if(dt.nodeType!=
8)break;dt.data.startsWith("$s")&&($e=$t(U=dt))}}if(!U){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;U=l}(d=$t(U=e.__c.__z||(e.__c.__z=U)))?(e.__e=U,l=d):e.__e=l,l=l&&l.nextSibling}else i&&i.
some(ct);else e.__e=a.__e;e.__k||(e.__k=a.__k||[]),e.__k.some(function(Le){Le&&(Le.__=e)}),V&&V.then||Ue(e),(d=a.__c)&&d.__v!=e&&((e.__c=d).__v=e),q.__e(V,e,a)}}else l=e.__e=La(a.__e,e,a,r,n,i,s,c,h,t);
return(d=q.diffed)&&d(e),l}function $t(t,e){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var a=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))a++;else if(t.data.startsWith("/$s")&&
!--a)return t}e&&e.push(t)}}function Ue(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Ue))}function Ge(t,e,a){for(var r=0;r<a.length;)Yt(a[r++],a[r++],a[r++]);q.__c&&q.__c(e,t),t.some(function(n){try{
t=n.__h,n.__h=[],t.some(function(i){i.call(n)})}catch(i){q.__e(i,n.__v)}})}function La(t,e,a,r,n,i,s,l,c,h){var d,f,u,p,v,M,_,y,k=a.props||At,m=e.props,b=e.type;if(b=="svg"?n="http://www.w3.org/2000/s\
vg":b=="math"?n="http://www.w3.org/1998/Math/MathML":n||(n="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((v=i[d])&&(b?v.localName==b:v.nodeType==3)){t=v,i[d]=null;break}}if(!t){if(y=h.ownerDocument||
document,!b)return y.createTextNode(m);t=y.createElementNS(n,b,m.is?m:h),l&&(q.__m&&q.__m(e,i),l=!1),i=null}if(b){if(h=b=="template"&&t.content||t,i=b=="textarea"&&m.defaultValue!=null?null:i&&Ve.call(
h.childNodes),!l&&i)for(k={},d=0;d<t.attributes.length;d++)k[(v=t.attributes[d]).name]=v.value;for(d in k)v=k[d],d=="dangerouslySetInnerHTML"?u=v:d=="children"||d in m||d=="value"&&"defaultValue"in m||
d=="checked"&&"defaultChecked"in m||St(t,d,null,v,n);for(d in m)v=m[d],d=="children"?p=v:d=="dangerouslySetInnerHTML"?f=v:d=="value"?M=v:d=="checked"?_=v:l&&typeof v!="function"||k[d]===v||St(t,d,v,k[d],
n);f?(l||u&&(f.__html==u.__html||f.__html==t.innerHTML)||(t.innerHTML=f.__html),e.__k=[]):(u&&(t.textContent=""),(b=="foreignObject"||n=="http://www.w3.org/1998/Math/MathML"&&Ta.test(b))&&(n="http://w\
ww.w3.org/1999/xhtml"),Ie(h,p,e,a,r,n,i,s,i?i[0]:a.__k&&ht(a,0),l,c),i&&i.some(ct)),l&&b!="textarea"||(d="value",b=="progress"&&M==null?t.removeAttribute(d):M==null||M===t[d]&&(b!="progress"||M)||St(t,
d,M,k[d],n),d="checked",_!=null&&_!=t[d]&&St(t,d,_,k[d],n))}else k===m||l&&t.data==m||(t.data=m);return t}function Yt(t,e,a,r){try{typeof t=="function"?e?e.__x=t(e)||1:r&&(r=r.__c||r.__e)&&(e=r.__x)&&
(r.__x=null,typeof e=="function"?e():t(null)):t.current=e}catch(n){q.__e(n,a)}}function Jt(t,e,a){var r,n,i,s;if(q.unmount&&q.unmount(t),!(r=t.ref)||r.current&&r.current!=t.__e||Yt(r,null,e,t),r=t.__c){
if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){q.__e(l,e)}r.__P=r.__n=null}if(r=t.__k)for(s=0;s<r.length;s++)r[s]&&Jt(r[s],e,typeof t.type!="function"||a&&!t.props.__P);a||((r=t.__c)&&
(r=r.__z)&&(n=$t(r,i=[]))&&(r==t.__e&&i.some(ct),ct(n),ct(r)),ct(t.__e)),t.__e=t.__c=t.__=null}function Aa(t,e,a){return this.constructor(t,a)}function Xt(t,e){var a,r,n,i;q.__&&q.__(t,e),e.nodeType==
9&&(e=e.documentElement),r=(a=t&&32&t.__u)?null:e.__k,e.__k=Bt(P,{children:[t]}),n=[],i=[],Qt(e,e.__k,r||At,At,e.namespaceURI,r?null:e.firstChild?Ve.call(e.childNodes):null,n,r?r.__e:e.firstChild,a,i),
Ge(n,e.__k,i),e.__k.props.children=null}function We(t){function e(a){var r,n;return this.getChildContext||(r=new Set,(n={})[e.__c]=this,this.getChildContext=function(){return n},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&
r.forEach(function(s){s.__g|=4,Zt(s)})},this.sub=function(i){r.add(i);var s=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),s&&s.call(i)}}),a.children}return e.__c="__cC"+Re++,e.__=
t,e.Provider=(e.Consumer=function(a,r){return a.children(r)}).contextType=e,e}q={__e:function(t,e,a,r){for(var n,i,s;e=e.__;)if((n=e.__c)&&(e=n.__v)&&!(1&n.__g)){n.__g|=4;try{if((s=(i=n.constructor)&&i.getDerivedStateFromError)&&n.setState(i.getDerivedStateFromError(t)),n.componentDidCatch&&
(n.componentDidCatch(t,r||{}),s=1),s&&8&n.__g)return void(n.__g|=2)}catch(l){t=l}}throw Lt=0,t}},He=0,Sa=function(t){return t!=null&&t.constructor===xt},Et.prototype.setState=function(t,e){var a=this.
__s;a&&a!=this.state||(a=this.__s=pt({},this.state)),typeof t=="function"&&(t=t(pt({},a),this.props)),t&&(pt(a,t),this.__v&&(e&&this.__k.push(e),Zt(this)))},Et.prototype.forceUpdate=function(t){this.__v&&
(this.__g|=4,t&&this.__h.push(t),Zt(this))},Et.prototype.render=P,ot=[],Lt=0,Fe=function(t,e){return t.__v.__b-e.__v.__b},Tt=Symbol(),De=/(PointerCapture)$|Capture$/i,Kt=0,Wt={},Re=0;var ne={};Ct(ne,{useCallback:()=>Fa,useContext:()=>ae,useDebugValue:()=>Da,useEffect:()=>G,useErrorBoundary:()=>Ra,useId:()=>ja,useImperativeHandle:()=>Ha,useLayoutEffect:()=>F,useMemo:()=>oe,useReducer:()=>ao,
useRef:()=>S,useState:()=>T});var eo,E,Ze,te=Object.is,ut=0,oo=[],Ft=[],C=q,Ke=C.__r,Qe=C.diffed,Ye=C.__c,Je=C.unmount;function ft(t){var e=eo++;C.__h&&C.__h(E,e,ut||t),ut=0;var a=E.__H||(E.__H={__:[],__h:[]});return a.__[e]||(a.__[e]=
{})}function T(t){return ut=1,ao(no,t)}function ao(t,e,a){var r,n=ft(2);return n.t=t,n.__c||(n.__=[a?a(e):no(void 0,e),function(i){var s=(n.__N||n.__)[0],l=n.t(s,i);te(s,l)||(n.__N=[l,n.__[1]],n.__c.setState(
{}))}],n.__c=E,E.__f||(E.__f=!0,E.shouldComponentUpdate=(r=E.shouldComponentUpdate,function(i,s,l){var c=this.__H;if(!c)return!0;var h=!1,d=this.props!=i;if(c.__.some(function(u){u.__N&&(h=!0,te(u.__[0],
u.__N[0])||(d=!0))}),r){var f=r.call(this,i,s,l);return h?f||d:f}return!h||d}))),n.__}function G(t,e){var a=ft(3);!C.__s&&re(a.__H,e)&&(a.__P=!0,a.__=t,a.u=e,E.__H.__h.push(a))}function F(t,e){var a=ft(
4);!C.__s&&re(a.__H,e)&&(a.__P=!1,a.__=t,a.u=e,E.__h.push(a))}function S(t){return ut=5,oe(function(){return{current:t}},[])}function Ha(t,e,a){ut=6,F(function(){if(typeof t=="function"){var r=t(e());
return function(){t(null),typeof r=="function"&&r()}}if(t)return t.current=e(),function(){return t.current=null}},a==null?a:a.concat(t))}function oe(t,e){var a=ft(7);return re(a.__H,e)&&(a.__=t(),a.__H=
e),a.__}function Fa(t,e){return ut=8,oe(function(){return t},e)}function ae(t){var e=E.context[t.__c],a=ft(9);return a.c=t,e?(a.__==null&&(a.__=!0,e.sub(E)),e.props.value):t.__}function Da(t,e){C.useDebugValue&&
C.useDebugValue(e?e(t):t)}function Ra(t){var e=ft(10),a=T();return e.__=t,E.componentDidCatch||(E.componentDidCatch=function(r,n){e.__&&e.__(r,n),a[1](r)}),[a[0],function(){return a[1]()}]}function ja(){
for(var t=ft(11),e=E.__v;!t.__;){var a=e.__c||e,r=a.__m||!e.__&&(a.__m=["P0",0]);r&&(t.__=r[0]+"-"+r[1]++),e=e.__}return t.__}function ro(t){for(var e,a=[],r=function(){try{_t(e)}catch(n){t?C.__e(n,{__:(e=
e.__P)&&e.__v}):(e.__c=function(){throw n},a.push(e))}};e=Ft.shift();)r();Ft=a}function Va(){var t;do for(ro(1);t=oo.shift();){var e=t.__H;if(t.__P&&e)try{e.__h.some(_t),e.__h.some(ee),e.__h=[]}catch(a){
e.__h=[],C.__e(a,t.__v)}}while(Ft.length)}C.__k=ro,C.__r=function(t){Ke&&Ke(t);var e=t.__c,a=e.__H;a&&(E==e?e.__h=[]:(a.__h.some(_t),a.__h.some(ee)),a.__h=[],a.__.some(function(r){r.__N&&(r.__=r.__N),
r.u=r.__N=void 0})),E=e,eo=0},C.diffed=function(t){Qe&&Qe(t);var e=t.__c;e&&e.__H&&(e.__H.__h.length&&to(oo.push(e)),e.__H.__.some(function(a){a.u&&(a.__H=a.u)})),E=null},C.__c=function(t,e){e.some(function(a){
try{a.__h.some(_t),a.__h=a.__h.filter(function(r){return!r.__||ee(r)})}catch(r){a.__h=[function(){throw r}]}}),Ye&&Ye(t,e)},C.unmount=function(t){Je&&Je(t);var e,a,r=t.__c;r&&r.__H&&(r.__H.__.some(function(n){
try{if(n.__P&&n.__c){if(a===void 0){for(a=t.__;a&&(!a.__c||!a.__c.__P);)a=a.__;a=a&&a.__c}n.__P=a,to(Ft.push(n))}else _t(n)}catch(i){e=i}}),r.__H=void 0,e&&C.__e(e,r.__v))};var Xe=typeof requestAnimationFrame==
"function";function Oa(t){var e=function(){clearTimeout(a),Xe&&cancelAnimationFrame(r),setTimeout(t)},a=setTimeout(e,35),r=Xe&&requestAnimationFrame(e)}function to(t){t!=1&&Ze==C.requestAnimationFrame||
((Ze=C.requestAnimationFrame)||Oa)(Va)}function _t(t){var e=t.__c;typeof e=="function"&&(t.__c=void 0,e())}function ee(t){t.__c=t.__()}function re(t,e){return!t||t.length!=e.length||e.some(function(a,r){
return!te(a,t[r])})}function no(t,e){return typeof e=="function"?e(t):e}function ie({name:t,text:e}){let a=document.createElement("a");Object.assign(a,{href:URL.createObjectURL(new Blob([e])),download:t}).click(),setTimeout(()=>URL.revokeObjectURL(a.href),6e4)}function io(t){
return btoa(Array.from(t,e=>String.fromCharCode(e)).join(""))}async function se(t,e){let a=new Uint8Array(await t.slice(0,e+1).arrayBuffer());return{name:t.name,base64:io(a)}}function Ia(t,e){let a=[],
r=-1;for(let n of t)n.base64.length>r&&(a.push([]),r=e),a.at(-1)?.push(n),r-=n.base64.length;return a}var Dt=class{#t;#a=`${Math.random().toString(36).slice(2)} `;#o=new Map;#e=new Set;#r;#n=0;#i=0;constructor(e){this.#t=e}get busy(){return this.#i<this.#n}owns(e){return e.startsWith(this.#a)}update(){
let e=this.#t.get("_answered");this.owns(e)&&(this.#i=Number(e.slice(this.#a.length))),!this.busy&&!this.#e.size&&this.#o.clear()}send(e){this.flush(),this.#s(e)}text(e){return this.#o.get(e)??this.#t.
get("_boxes").typed[e]}longest(e){return this.#t.get("_boxes").longest[e]}write(e,a){this.#o.set(e,a),this.#e.add(e),this.#r??=setTimeout(()=>this.flush(),300)}catchUp(){if(Object.keys(this.#t.get("_b\
oxes").longest).length)try{this.#t.send({do:"catch_up"})}catch{}}flush(){let e=this.#e.size>0;clearTimeout(this.#r),this.#r=void 0;for(let a of this.#e)this.#s({do:"write",box:a,text:this.#o.get(a)});
return this.#e.clear(),e}#s(e){this.#n+=1,this.#t.send({...e,ticket:`${this.#a}${this.#n}`})}};var de={};Ct(de,{Fragment:()=>P,jsx:()=>o,jsxAttr:()=>Ka,jsxDEV:()=>o,jsxEscape:()=>co,jsxTemplate:()=>Wa,jsxs:()=>o});var Na=/["&<]/;function le(t){if(!t.length||!Na.test(t))return t;for(var e=0,a=0,r="",n="";a<t.length;a++){switch(t.charCodeAt(a)){case 34:n="&quot;";break;case 38:n="&amp;";break;case 60:n="&lt;";break;default:
continue}a!=e&&(r+=t.slice(e,a)),r+=n,e=a+1}return a!=e&&(r+=t.slice(e,a)),r}var lo=Symbol.for("pv"),Ua=0,Ga=Array.isArray;function o(t,e,a,r,n,i){e||(e={});var s,l,c=e;if("ref"in c&&typeof t!="functi\
on")for(l in c={},e)l=="ref"?s=e[l]:c[l]=e[l];var h={type:t,props:c,key:a,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:lo,__v:--Ua,__i:-1,__u:0};return(n||i)&&(h.__source=n,h.__self=i),q.
vnode&&q.vnode(h),h}function Wa(t){var e=o(P,{tpl:t,exprs:[].slice.call(arguments,1)});return e.key=e.__v,e}var so={},Za=/[A-Z]/g;function Ka(t,e){if(q.attr){var a=q.attr(t,e);if(typeof a=="string")return a}
if(e=(function(s){return s!=null&&typeof s=="object"&&typeof s.valueOf=="function"?s.valueOf():s})(e),t=="ref"||t=="key")return"";if(t=="style"&&typeof e=="object"){var r="";for(var n in e){var i=e[n];
i!=null&&i!==""&&(r=r+(n[0]=="-"?n:so[n]||(so[n]=n.replace(Za,"-$&").toLowerCase()))+":"+i+";")}return t+'="'+le(r)+'"'}return e==null||e===!1||typeof e=="function"||typeof e=="object"?"":e===!0?t:t+'\
="'+le(""+e)+'"'}function co(t){if(t==null||typeof t=="boolean"||typeof t=="function")return null;if(typeof t=="object"){if(t.constructor===lo)return t;if(Ga(t)){for(var e=0;e<t.length;e++)t[e]=co(t[e]);
return t}}return le(""+t)}var Qa=300,po=We(null);function at(){let t=ae(po);if(!t)throw new Error("A control was drawn outside any widget.");return t}function ce(t,e,a){let r=new Dt(t),n=c=>r.send(c),i=()=>r.flush(),s=()=>{let c=e.
contains(document.activeElement);r.update(),Xt(o(po.Provider,{value:{link:r,error:t.get("error"),redraw:s},children:o(a,{scene:t.get("scene"),send:n})}),e);let h=document.activeElement;c&&(!e.contains(
h)||h?.closest("[inert]"))&&Ya(e)};for(let c of["scene","error","_boxes","_answered"])t.on(`change:${c}`,s);t.on("msg:custom",c=>r.owns(c.ticket)&&ie(c)),e.addEventListener("focusout",i);let l=new AbortController;
return addEventListener("beforeunload",c=>r.flush()&&c.preventDefault(),l),addEventListener("focus",()=>setTimeout(()=>e.offsetParent&&r.catchUp(),Qa),l),s(),()=>{l.abort(),i(),Xt(null,e)}}function Ya(t){
([...t.querySelectorAll("[data-home]")].find(r=>!r.closest("[inert]"))??t.querySelector("section"))?.focus({preventScroll:!0})}var fe={};Ct(fe,{Button:()=>g,Drawing:()=>K,FileDrop:()=>Ja,Fold:()=>H,Menu:()=>Y,Problem:()=>L,Section:()=>$,Slider:()=>he,Switch:()=>Q,Table:()=>N,TextBox:()=>Mt,classes:()=>w,inBatches:()=>Ia,mount:()=>ce,
readFile:()=>se,saveFile:()=>ie,toBase64:()=>io,useBox:()=>yt,useConnection:()=>at});function w(...t){return t.filter(Boolean).join(" ")}function $({kind:t,label:e,onKey:a,...r}){let n=i=>{i.ctrlKey||i.metaKey||(i.key!=="Escape"&&i.stopPropagation(),i.altKey||a?.(i))};return o("sectio\
n",{class:`to ${t}`,"aria-label":e,tabIndex:-1,"data-lm-suppress-shortcuts":"true",onKeyDown:n,...r})}function L({otherwise:t}){return o("p",{class:"to-error",role:"alert",children:at().error||t||null})}
function H({summary:t,children:e}){return o("details",{children:[o("summary",{children:t}),e]})}function N({header:t,rows:e}){return o("table",{children:[o("thead",{children:o("tr",{children:t.map(a=>o(
"th",{scope:"col",children:a}))})}),o("tbody",{children:e.map(([a,...r])=>o("tr",{children:[o("th",{scope:"row",children:a}),r.map(n=>o("td",{children:n}))]}))})]})}function K({html:t,kind:e}){let a=S(
null);return F(()=>{let r=a.current;if(!r)return;let n=()=>[...r.querySelectorAll("details")],i=l=>l.firstElementChild?.textContent,s=new Set(n().filter(l=>l.open).map(i));r.innerHTML=t;for(let l of n())
l.open=s.has(i(l))},[t]),o("div",{class:w("to-drawing",e),ref:a})}function g({kind:t,off:e,onPress:a,...r}){let n=i=>e||a?.(i);return o("button",{type:"button",class:w("to-button",t),"aria-disabled":e,onClick:n,...r})}function pe({value:t,onChange:e}){let{link:a,redraw:r}=at(),
n=S(null);a.busy||(n.current=null);let i=s=>{n.current={value:s},e(s),r()};return[n.current?n.current.value:t,i]}function Q(t){let[e,a]=pe(t);return o("label",{class:"to-field",children:[o("input",{type:"\
checkbox",checked:e,onChange:r=>a(r.currentTarget.checked)}),t.label]})}function Y({options:t,unlabelled:e,...a}){let[r,n]=pe(a),i=s=>n(t[s]??r);return o("label",{class:"to-field",children:[!e&&a.label,
o("select",{"aria-label":a.label,value:r,onChange:s=>i(s.currentTarget.selectedIndex),children:t.map(s=>o("option",{value:s,children:s}))})]})}function he({least:t,most:e,...a}){let[r,n]=pe(a),[i,s]=T(
null),l=c=>{s(null),n(c.valueAsNumber)};return o("label",{class:"to-field",children:[a.label,o("input",{type:"range",min:t,max:e,value:i??r,onInput:c=>s(c.currentTarget.valueAsNumber),onChange:c=>l(c.
currentTarget)}),o("b",{"aria-hidden":"true",children:i??r})]})}function yt(t,e=""){let{link:a,redraw:r}=at(),n=i=>{a.write(t,i),r()};return{text:a.text(t)??e,longest:a.longest(t),write:n}}function Mt({
box:t,rows:e,size:a,placeholder:r,onLeave:n,children:i}){let s={value:t.text,maxLength:t.longest,placeholder:r,onInput:l=>t.write(l.currentTarget.value),onChange:n};return e?o("label",{children:[i,o("\
textarea",{rows:e,...s})]}):o("label",{class:"to-row",children:[i,o("input",{type:"text",size:a,autocomplete:"off",...s})]})}function Ja({many:t,onFiles:e,children:a}){let r=s=>s?.length&&e([...s]),n=s=>{
s.preventDefault(),s.stopPropagation(),s.type==="drop"&&r(s.dataTransfer?.files)},i=s=>{r(s.files),s.value=""};return o("label",{class:"to-drop",onDragOver:n,onDrop:n,children:[a," ",o("input",{type:"\
file",multiple:t,onChange:s=>i(s.currentTarget)})]})}var Xa=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function A(t,e,a){t&&!Xa()&&t.animate(e,{fill:"backwards",easing:"ease",...a})}var mt=[{scale:"0 1"},{scale:"1 1"}];function J(t,e){let[
a,r]=[t.getBoundingClientRect(),e.getBoundingClientRect()],n=t.currentCSSZoom??1,[i,s]=[r.x+r.width/2-a.x-a.width/2,r.y+r.height/2-a.y-a.height/2];return`${i/n}px ${s/n}px`}function rt(t,e){let[a,r]=[
S(null),S(t)];return F(()=>{if(t!==r.current&&a.current){for(let n of a.current.getAnimations({subtree:!0}))n.cancel();t===r.current+1&&e(a.current)}r.current=t}),a}var ho=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M36 84v10q0 3 5 3q6 0 6-3v-10zM64 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M57 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#f2d9a8"/>
  <path d="M50 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#f2d9a8"/>
  <path d="M32 43q-14-4-21 8q12 6 22-3zM68 43q14-4 21 8q-12 6-22-3z" fill="#fde6cc"/>
  <path d="M25 47l-7 2.5M75 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M33 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#fde6cc"/>
  <path d="M33 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#f2d9a8"/>
  <path d="M37.5 59h0M62.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M38 53q3.5-5 7 0M55 53q3.5-5 7 0M45 62q3 3 5-1q2 4 5 1M50 58v3" fill="none" stroke-width="2"/>
  <path d="M48 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M34 29c-17-3-12-24 4-19c4-10 20-10 24 0c16-5 21 16 4 19v8h-32z" fill="#fff"/>
  <path d="M34 29h32M42 20l1 5M58 20l-1 5" stroke-width="2"/>
  <path d="M21.5 95c-10-19.5 63.5-30 59.5-8.5q-29 10.5-59.5 8.5z" fill="#d98a35"/>
  <path d="M37.5 81.5l-3 6.5M51.5 79l-3 7M65.5 78l-3 6.5" stroke="#ffedbb" stroke-width="3.5"/>
  <circle cx="20.7" cy="90.1" r="4.3" fill="#8a6248"/>
  <circle cx="80.1" cy="81.8" r="4.3" fill="#8a6248"/>
</svg>
`;var fo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
  <rect x="2" y="2" width="96" height="96" rx="16" fill="#f2c54c" stroke="none"/>
  <path d="M40 2h20l24 78h-68z" fill="#fff0b3" stroke="none"/>
  <path d="M2 78h96v4a16 16 0 0 1-16 16h-64a16 16 0 0 1-16-16z" fill="#b9862b" stroke="none"/>
  <path d="M18 2h24q-6 30-30 42l5 34h-15v-60q0-16 16-16zM82 2h-24q6 30 30 42l-5 34h15v-60q0-16-16-16z" fill="#c99618" stroke="#8a6700" stroke-width="2"/>
  <path d="M27 5q-4 22-19 36M73 5q4 22 19 36M3 44h9M88 44h9" fill="none" stroke="#8a6700"/>
  <path d="M39.5 77v11.5M52.5 77v11.5" stroke-width="5.9"/>
  <path d="M46 61.5a8 8 0 0 1 11.5 4a5 5 0 0 1 3 9a6.5 6.5 0 0 1-8 6.5a8 8 0 0 1-13 0a6.5 6.5 0 0 1-8-6.5a5 5 0 0 1 3-9a8 8 0 0 1 11.5-4z" fill="#fffaf0"/>
  <path d="M35.5 44.5q-10.5-1.5-14 8q9 3.5 14-1.5M56.5 44.5q10.5-1.5 14 8q-9 3.5-14-1.5" fill="#f8d5b0"/>
  <path d="M34.5 43c-8 29 31 29 23 0z" fill="#f8d5b0"/>
  <path d="M51 36.5a4 4 0 0 1 6.5 4a4 4 0 0 1-6.5 4a6.5 6.5 0 0 1-10 0a4 4 0 0 1-6.5-4a4 4 0 0 1 5-4a6.5 6.5 0 0 1 11.5 0z" fill="#fffaf0"/>
  <path d="M40 53.5h0M52 53.5h0" stroke-width="3.9"/>
  <path d="M37.5 58h0M54.5 58h0" stroke="#f4a29a" stroke-width="3.9"/>
  <circle cx="46" cy="59.5" r="2.3" fill="#dd4f35" stroke-width="1.2"/>
  <path d="M46 68l-8-3v8zM46 68l8-3v8z" fill="#dd4f35" stroke-width="1.5"/>
  <path d="M70 68v21M64 90h12" stroke-width="2.5"/>
  <circle cx="68" cy="64" r="5" fill="#bccad6"/>
  <path d="M43 22v-13.5q2.5 2.5 8 3v5q-3 0-5-1.5v10a5 4.5 0 1 1-3-4z" fill="#33261a" stroke="none"/>
  <path d="M61 29v-13.5q2.5 2.5 8 3v5q-3 0-5-1.5v10a5 4.5 0 1 1-3-4z" fill="#33261a" stroke="none"/>
  <rect x="2" y="2" width="96" height="96" rx="16" fill="none" stroke="#8a6700" stroke-width="3.5"/>
</svg>
`;var uo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
  <rect x="2" y="2" width="96" height="96" rx="16" fill="#f08c5c" stroke="none"/>
  <circle cx="50" cy="34" r="29" fill="#fbc79c" stroke="none"/>
  <path d="M2 78h96v4a16 16 0 0 1-16 16h-64a16 16 0 0 1-16-16z" fill="#c9542d" stroke="none"/>
  <path d="M36 19c-18-5-14 19 4 18M64 19c18-5 14 19-4 18" fill="none" stroke-width="6.5"/>
  <path d="M36 19c-18-5-14 19 4 18M64 19c18-5 14 19-4 18" fill="none" stroke="#f6c443" stroke-width="2.5"/>
  <path d="M34 13h32q1 27-13 32v6l8 6h-22l8-6v-6q-14-5-13-32z" fill="#f6c443"/>
  <path d="M50 18l2.5 5.5l6 .5l-4.5 4.5l1.5 6l-5.5-3l-5.5 3l1.5-6l-4.5-4.5l6-.5z" fill="#b5421f" stroke="none"/>
  <path d="M23.5 78.5l2.5 8.5M33 76l2 8" stroke-width="4.5"/>
  <path d="M25 66.5a5.5 5.5 0 0 1 9 0a4 4 0 0 1 4 6a5 5 0 0 1-4.5 6a5.5 5.5 0 0 1-9 3a5 5 0 0 1-7-3a4 4 0 0 1 0-7a5.5 5.5 0 0 1 7.5-5z" fill="#fffaf0"/>
  <path d="M14.5 56.5q-7.5 1-8.5 8.5q7 1 9.5-4M29 52.5q7-3 11.5 2.5q-5.5 4.5-10 2" fill="#f8d5b0"/>
  <path d="M13 56c.5 21.5 28 13.5 16.5-5z" fill="#f8d5b0"/>
  <path d="M24 48a3 3 0 0 1 5 1.5a3 3 0 0 1-3.5 4a5 5 0 0 1-7.5 2a3 3 0 0 1-5.5-1.5a3 3 0 0 1 3-3.5a5 5 0 0 1 8.5-2.5z" fill="#fffaf0"/>
  <path d="M19.5 62h0M27.5 59.5h0" stroke-width="2.8"/>
  <path d="M22.5 65q2.5 2 4.5-1" fill="none" stroke-width="1.4"/>
  <path d="M67 76l-2 8M76.5 78.5l-2.5 8.5" stroke-width="4.5"/>
  <path d="M75 66.5a5.5 5.5 0 0 1 7.5 5a4 4 0 0 1 0 7a5 5 0 0 1-7 3a5.5 5.5 0 0 1-9-3a5 5 0 0 1-4.5-6a4 4 0 0 1 4-6a5.5 5.5 0 0 1 9 0z" fill="#fffaf0"/>
  <path d="M71 52.5q-7-3-11.5 2.5q5.5 4.5 10 2M85.5 56.5q7.5 1 8.5 8.5q-7 1-9.5-4" fill="#c99a70"/>
  <path d="M70.5 51c-11.5 18.5 16 26.5 16.5 5z" fill="#c99a70"/>
  <path d="M83.5 50a3 3 0 0 1 4 4a3 3 0 0 1-5.5 1.5a5 5 0 0 1-7.5-2a3 3 0 0 1-3.5-4a3 3 0 0 1 4.5-2a5 5 0 0 1 8 2.5z" fill="#fffaf0"/>
  <path d="M72.5 59.5h0M80.5 62h0" stroke-width="2.8"/>
  <path d="M73 64q2 3 4.5 1" fill="none" stroke-width="1.4"/>
  <path d="M11 88q1-12 17-12h44q16 0 17 12" fill="none" stroke-width="6"/>
  <path d="M11 88q1-12 17-12h44q16 0 17 12" fill="none" stroke="#e9b872" stroke-width="3"/>
  <path d="M38 78l2-4M43 78l2-4M55 78l2-4M60 78l2-4" stroke-width="1"/>
  <path d="M30 73v4M70 73v4" stroke-width="5"/>
  <path d="M48 74h4l4 15l-6-4l-6 4z" fill="#4b93d1"/>
  <rect x="2" y="2" width="96" height="96" rx="16" fill="none" stroke="#b5421f" stroke-width="3.5"/>
</svg>
`;var mo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M36 84v10q0 3 5 3q6 0 6-3v-10zM64 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M57 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M50 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M32 43q-14-4-21 8q12 6 22-3zM68 43q14-4 21 8q-12 6-22-3z" fill="#c08f66"/>
  <path d="M25 47l-7 2.5M75 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M33 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#c08f66"/>
  <path d="M33 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M37.5 59h0M62.5 59h0" stroke="#e08672" stroke-width="6"/>
  <path d="M41.5 51.5v1.5M58.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M42.5 51h0M59.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M45 61q5 1.5 10 0q-1 6-5 6q-4 0-5-6z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M48 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M34 36l-2-22q18-6 36 0l-2 22z" fill="#dd4f35"/>
  <path d="M35 22q15 12 30 0" fill="none" stroke="#f6c443" stroke-width="3"/>
  <path d="M31 37q19-10 38 0q-19 6-38 0z" fill="#f6c443"/>
  <path d="M50 18q-11-10 0-15q11 5 0 15z" fill="#f6c443"/>
  <path d="M27 77v15q23 10 46 0v-15z" fill="#dd4f35"/>
  <path d="M30 83l8 10l7-8l8 10l8-11l8 7" fill="none" stroke="#fffaf0"/>
  <path d="M27 77a23 5.5 0 0 1 46 0a23 5.5 0 0 1-46 0z" fill="#ffedbb"/>
  <path d="M28 76l-17-11M72 76l17-11" stroke-width="6.5"/>
  <path d="M28 76l-17-11M72 76l17-11" stroke="#e9b872" stroke-width="2.5"/>
  <circle cx="9" cy="65" r="5" fill="#f6c443"/>
  <circle cx="91" cy="65" r="5" fill="#f6c443"/>
  <circle cx="24" cy="74" r="4.3" fill="#8a6248"/>
  <circle cx="76" cy="74" r="4.3" fill="#8a6248"/>
</svg>
`;var go=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M33 84v10q0 3 5 3q6 0 6-3v-10zM61 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M54 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M47 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M29 43q-14-4-21 8q12 6 22-3zM65 43q14-4 21 8q-12 6-22-3z" fill="#c08f66"/>
  <path d="M22 47l-7 2.5M72 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M30 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#c08f66"/>
  <path d="M30 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M34.5 59h0M59.5 59h0" stroke="#e08672" stroke-width="6"/>
  <path d="M38.5 51.5v1.5M55.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M39.5 51h0M56.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M44 64a3 3.5 0 0 1 6 0a3 3.5 0 0 1-6 0z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M45 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <circle cx="47" cy="10" r="3" fill="#c9a967"/>
  <path d="M26 33c-1-30 43-30 42 0z" fill="#e3cb90"/>
  <path d="M39 26q0-10 5-14M55 26q0-10-5-14" fill="none" stroke-width="1.6"/>
  <path d="M26 26h42v7h-42z" fill="#b5621f"/>
  <path d="M26 32h42l10 8q-31-3-62 0z" fill="#e3cb90"/>
  <path d="M55 70l13-4l13 4l13-4v26l-13 4l-13-4l-13 4z" fill="#a8dbe8"/>
  <path d="M68 66l13 4v26l-13-4z" fill="#b9dc8f" stroke-width="1.5"/>
  <path d="M60 88q4-11 11-4q7 6 11-2" fill="none" stroke="#a5602a" stroke-width="2"/>
  <path d="M84 73l6 6M90 73l-6 6" stroke="#dd4f35" stroke-width="3"/>
  <circle cx="53" cy="82" r="4.3" fill="#8a6248"/>
</svg>
`;var vo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 32q-9-8 0-16q4-4 1-9M52 32q-9-8 0-16q4-4 1-9M73 32q-9-8 0-16q4-4 1-9" fill="none" stroke="#4b93d1" stroke-width="9"/>
  <path d="M5 48h90q-1 26-25 37v9h-40v-9q-24-11-25-37z" fill="#4b93d1"/>
  <path d="M5 49a45 9 0 0 1 90 0a45 9 0 0 1-90 0z" fill="#ffd98a"/>
  <path d="M24 68q26 11 52 0" fill="none" stroke="#dff0ff" stroke-width="6"/>
</svg>
`;var wo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 80q-8 9 2 12q8 2 12 3" fill="none" stroke="#b65aa5" stroke-width="7"/>
  <path d="M50 70l-10 13h20z" fill="#b65aa5"/>
  <path d="M50 73c-42-13-44-69 0-69c44 0 42 56 0 69z" fill="#c05cad"/>
  <path d="M33 32q1-12 12-15" fill="none" stroke="#fbe3f6" stroke-width="8"/>
</svg>
`;var bo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 84v10q0 3 5 3q6 0 6-3v-10zM59 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M52 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M45 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M27 43q-14-4-21 8q12 6 22-3zM63 43q14-4 21 8q-12 6-22-3z" fill="#eebf92"/>
  <path d="M20 47l-7 2.5M70 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M28 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#eebf92"/>
  <path d="M28 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M32.5 59h0M57.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M36.5 51.5v1.5M53.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M37.5 51h0M54.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M40 62q3 3 5-1q2 4 5 1M45 58v3" fill="none" stroke-width="2"/>
  <path d="M43 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M28 29c-1-24 35-24 34 0z" fill="#f3d27a"/>
  <path d="M28 22q17 4 34 0v10h-34z" fill="#62a552"/>
  <path d="M8 35q10-8 20-6q17 3 34 0q10-2 20 6q-37 11-74 0z" fill="#f3d27a"/>
  <path d="M30 16a4 4 0 0 1 6 4a4 4 0 0 1-2 7a5 5 0 0 1-8 0a4 4 0 0 1-2-7a4 4 0 0 1 6-4z" fill="#f27d8e" stroke-width="2"/>
  <circle cx="30" cy="22" r="2.8" fill="#f6c443" stroke="none"/>
  <path d="M57 78c-15-6-15 14 0 12" fill="none" stroke-width="6.5"/>
  <path d="M57 78c-15-6-15 14 0 12" fill="none" stroke="#62a552" stroke-width="2.5"/>
  <path d="M76 83l10-13l4 3l-12 19z" fill="#62a552"/>
  <path d="M55 73h22l2 23h-26z" fill="#62a552"/>
  <path d="M85 73l-1-11l12 9l-7 5z" fill="#f6c443"/>
  <path d="M60 79v11" stroke="#b9e09b" stroke-width="3"/>
  <circle cx="45" cy="81" r="4.3" fill="#8a6248"/>
</svg>
`;var ko=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M36 84v10q0 3 5 3q6 0 6-3v-10zM64 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M57 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M50 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M32 43q-14-4-21 8q12 6 22-3zM68 43q14-4 21 8q-12 6-22-3z" fill="#fad0c0"/>
  <path d="M25 47l-7 2.5M75 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M33 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#fad0c0"/>
  <path d="M33 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M37.5 59h0M62.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M38 53q3.5-5 7 0M55 53q3.5-5 7 0" fill="none" stroke-width="2"/>
  <path d="M45 61q5 1.5 10 0q-1 6-5 6q-4 0-5-6z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M48 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M30 36c-2-28 42-28 40 0z" fill="#3fb0a5"/>
  <path d="M30 33q26-7 54 2q-6 8-22 4q-16-4-32 0z" fill="#8adbd0"/>
  <circle cx="50" cy="14" r="2.5" fill="#f6c443" stroke-width="2"/>
  <path d="M50 17l1.5 3.5l4 .5l-3 3l1 4l-3.5-2l-3.5 2l1-4l-3-3l4-.5z" fill="#fffaf0" stroke="none"/>
  <path d="M50 77c-14-16-35 7 0 20c35-13 14-36 0-20z" fill="#ea5a6a"/>
  <path d="M38 80q1-4 5-3" fill="none" stroke="#fffaf0"/>
  <circle cx="31" cy="82" r="4.3" fill="#8a6248"/>
  <circle cx="69" cy="82" r="4.3" fill="#8a6248"/>
</svg>
`;var xo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M36 84v10q0 3 5 3q6 0 6-3v-10zM64 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M57 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#e9ddf7"/>
  <path d="M50 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#e9ddf7"/>
  <path d="M32 43q-14-4-21 8q12 6 22-3zM68 43q14-4 21 8q-12 6-22-3z" fill="#f8d5b0"/>
  <path d="M25 47l-7 2.5M75 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M33 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#f8d5b0"/>
  <path d="M33 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#e9ddf7"/>
  <path d="M37.5 59h0M62.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M41.5 51.5v1.5M58.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M42.5 51h0M59.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M45 61q5 1.5 10 0q-1 6-5 6q-4 0-5-6z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M48 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M43 35q-5-17 7-27q12 10 7 27z" fill="#f6c443"/>
  <path d="M50 36q-6-28-29-15q10 3 11 16z" fill="#b65aa5"/>
  <path d="M50 36q6-28 29-15q-10 3-11 16z" fill="#3fb0a5"/>
  <path d="M31 33q19-4 38 0v6q-19-4-38 0z" fill="#dd4f35"/>
  <circle cx="21" cy="23" r="3.5" fill="#f6c443" stroke-width="2"/>
  <circle cx="79" cy="23" r="3.5" fill="#f6c443" stroke-width="2"/>
  <circle cx="50" cy="7" r="3.5" fill="#dd4f35" stroke-width="2"/>
  <circle cx="25" cy="80" r="4.3" fill="#8a6248"/>
  <circle cx="75" cy="80" r="4.3" fill="#8a6248"/>
  <circle cx="13" cy="70" r="9.5" fill="#dd4f35"/>
  <circle cx="87" cy="70" r="9.5" fill="#4b93d1"/>
  <circle cx="50" cy="83" r="9" fill="#f6c443"/>
  <path d="M8 68q1-3 4-3M82 68q1-3 4-3M45 81q1-3 4-3" fill="none" stroke="#fffaf0" stroke-width="2"/>
</svg>
`;var _o=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M33 84v10q0 3 5 3q6 0 6-3v-10zM61 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M54 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#e4e6ea"/>
  <path d="M47 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#e4e6ea"/>
  <path d="M29 43q-14-4-21 8q12 6 22-3zM65 43q14-4 21 8q-12 6-22-3z" fill="#fbe0c4"/>
  <path d="M22 47l-7 2.5M72 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M30 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#fbe0c4"/>
  <path d="M34.5 59h0M59.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M38.5 51.5v1.5M55.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M39.5 51h0M56.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M42 62q3 3 5-1q2 4 5 1M47 58v3" fill="none" stroke-width="2"/>
  <path d="M45 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M45 18c-4-20 24-19 30-3q-11-6-21 3z" fill="#dd4f35"/>
  <path d="M25 54v-16c0-29 44-29 44 0v16l-6-4v-9h-32v9z" fill="#bccad6"/>
  <path d="M25 33q22-11 44 0v7l-22 4l-22-4z" fill="#e6eef4"/>
  <path d="M37 33v5M43.5 32v7M50.5 32v7M57 33v5" stroke-width="2"/>
  <path d="M59 66q10 0 17-5q7 5 17 5q2 23-17 31q-19-8-17-31z" fill="#4b93d1"/>
  <path d="M76 67l3 6.5l7.5 1l-5.5 5l1.5 7.5l-6.5-3.5l-6.5 3.5l1.5-7.5l-5.5-5l7.5-1z" fill="#f6c443" stroke="none"/>
  <circle cx="26" cy="79" r="4.3" fill="#8a6248"/>
</svg>
`;var yo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="46" fill="none" stroke="#f4ebcb" stroke-width="2"/>
  <path d="M50 91h0M62.5 89h0M74 83h0M83 74h0M89 62.5h0M91 50h0M89 37.5h0M83 26h0M74 17h0M62.5 11h0M50 9h0M37.5 11h0M26 17h0M17 26h0M11 37.5h0M9 50h0M11 62.5h0M17 74h0M26 83h0M37.5 89h0" stroke="#ecc5\
65" stroke-width="3"/>
  <path d="M50 25.5a8 8 0 0 1 13 3.5a8 8 0 0 1 9 10.5a8 8 0 0 1 2 13.5a8 8 0 0 1-6.5 12a7 7 0 0 1-10.5 7a8 8 0 0 1-14 0a7 7 0 0 1-10.5-7a8 8 0 0 1-6.5-12a8 8 0 0 1 2-13.5a8 8 0 0 1 9-10.5a8 8 0 0 1 13\
-3.5z" fill="#f4ebcb" stroke="none"/>
  <path d="M34 44q-12-2.5-18.5 9q11.5 6 19.5-3zM66 44q12-2.5 18.5 9q-11.5 6-19.5-3z" fill="#ecc565" stroke="#24523a"/>
  <path d="M35 42q15-12 30 0c5 18-3.5 26.5-15 26.5c-11.5 0-20-8.5-15-26.5z" fill="#ecc565" stroke="#24523a"/>
  <path d="M55.5 33.5a5.5 5.5 0 0 1 7.5 3.5a2 2 0 0 1 0 3.5a5.5 5.5 0 0 1-7.5 3.5a6 6 0 0 1-11 0a5.5 5.5 0 0 1-7.5-3.5a2 2 0 0 1 0-3.5a5.5 5.5 0 0 1 7.5-3.5a6 6 0 0 1 11 0z" fill="#f4ebcb" stroke="#24\
523a"/>
  <path d="M39.5 53q3 3.5 6 0M54.5 53q3 3.5 6 0M45.5 62.5q2.5 2.5 4.5-1q2 3.5 4.5 1M50 61.5v-1.5l-2-2h4l-2 2" fill="none" stroke="#24523a" stroke-width="2"/>
</svg>
`;var Mo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 82v11q0 3.5 6 3.5q6.5 0 6.5-3.5v-11zM66 82v11q0 3.5-6 3.5q-6.5 0-6.5-3.5v-11z" fill="#8a6248"/>
  <path d="M58 64a7 7 0 0 1 11 4.5a5.5 5.5 0 0 1 3.5 9a5.5 5.5 0 0 1-8 6.5a9 9 0 0 1-14.5 3.5a9 9 0 0 1-14.5-3.5a5.5 5.5 0 0 1-8-6.5a5.5 5.5 0 0 1 3.5-9a7 7 0 0 1 11-4.5a9 9 0 0 1 16 0z" fill="#fffaf0\
"/>
  <path d="M50 20a9 9 0 0 1 14.5 2a8 8 0 0 1 10.5 8a7 7 0 0 1 5.5 10a7 7 0 0 1-2.5 11.5a8 8 0 0 1-7.5 10a8 8 0 0 1-13.5 4.5a8 8 0 0 1-14 0a8 8 0 0 1-13.5-4.5a8 8 0 0 1-7.5-10a7 7 0 0 1-2.5-11.5a7 7 0 \
0 1 5.5-10a8 8 0 0 1 10.5-8a9 9 0 0 1 14.5-2z" fill="#fffaf0"/>
  <path d="M29.5 35.5q-15.5-4.5-23.5 9q13.5 7 25-3.5zM70.5 35.5q15.5-4.5 23.5 9q-13.5 7-25-3.5z" fill="#f8d5b0"/>
  <path d="M22 40l-8 3M78 40l8 3" stroke="#ee9188" stroke-width="3"/>
  <path d="M31 32q19-15.5 38 0c7 23-4.5 34-19 34c-14.5 0-26-11-19-34z" fill="#f8d5b0"/>
  <path d="M31 26.5a5.5 5.5 0 0 0 4.5 9a7 7 0 0 0 9 0a7 7 0 0 0 11 0a7 7 0 0 0 9 0a5.5 5.5 0 0 0 4.5-9a8 8 0 0 0-11-8a9 9 0 0 0-16 0a8 8 0 0 0-11 8" fill="#fffaf0"/>
  <path d="M36 53.5h0M64 53.5h0" stroke="#f4a29a" stroke-width="6.8"/>
  <path d="M40.5 45v2M59.5 45v2" stroke-width="5.5"/>
  <path d="M41.5 44.5h0M60.5 44.5h0" stroke="#fff" stroke-width="2.1"/>
  <path d="M44.5 57q3 3.5 5.5-1q2.5 4.5 5.5 1M50 52.5v3.5" fill="none" stroke-width="2"/>
  <path d="M47.5 51h5l-2.5 2z" fill="#33261a" stroke-width="2"/>
  <circle cx="50" cy="81.9" r="2.3" fill="#33261a" stroke-width="1.5"/>
  <path d="M44.5 77.5q0-9 5.5-9q5.5 0 5.5 9l2.5 3.5h-16z" fill="#f6c443" stroke-width="2"/>
</svg>
`;var qo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 84v10q0 3 5 3q6 0 6-3v-10zM59 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M52 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#fffaf0"/>
  <path d="M28 66q-14 12-15 27q20-3 32-21q12 18 32 21q-1-15-15-27z" fill="#7955b5"/>
  <path d="M45 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#fffaf0"/>
  <path d="M27 43q-14-4-21 8q12 6 22-3zM63 43q14-4 21 8q-12 6-22-3z" fill="#f8d5b0"/>
  <path d="M20 47l-7 2.5M70 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M28 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#f8d5b0"/>
  <path d="M28 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#fffaf0"/>
  <path d="M32.5 59h0M57.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M36.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M37.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M57 50l-6.5 2.5l6.5 1.5M40 62q3 3 5-1q2 4 5 1M45 58v3" fill="none" stroke-width="2"/>
  <path d="M43 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M28 34q8-28 21-31q12-1 17 11l-11-2l8 22z" fill="#7955b5"/>
  <path d="M16 37q29-13 58 0q-29 7-58 0z" fill="#9977d4"/>
  <path d="M45 13.5l2 4.5l5 .5l-3.5 3.5l1 5l-4.5-2.5l-4.5 2.5l1-5l-3.5-3.5l5-.5z" fill="#f6c443" stroke="none"/>
  <path d="M71 91l13-23" stroke-width="7.5"/>
  <path d="M71 91l13-23" stroke="#fffaf0" stroke-width="3"/>
  <path d="M85 53l3.5 8l9 1l-6.5 6l1.5 8.5l-7.5-4.5l-7.5 4.5l1.5-8.5l-6.5-6l9-1z" fill="#f6c443"/>
  <circle cx="74" cy="85" r="4.3" fill="#8a6248"/>
</svg>
`;var zo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 18l56-12v62a17 15 0 1 1-13-14v-23l-30 7v40a19 16 0 1 1-13-15z" fill="#f0b823"/>
</svg>
`;var Po=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
  <rect x="2" y="2" width="96" height="96" rx="16" fill="#dba0d2" stroke="none"/>
  <path d="M2 78h96v4a16 16 0 0 1-16 16h-64a16 16 0 0 1-16-16z" fill="#b962a7" stroke="none"/>
  <path d="M3 13q47 14 94 0" fill="none" stroke-width="1.5"/>
  <path d="M9 15l12 3l-9 10zM61 20l12-2l-4 12z" fill="#f6c443" stroke-width="1.5"/>
  <path d="M43 20h13l-6 11zM79 17l12-2l-3 12z" fill="#6cd0c5" stroke-width="1.5"/>
  <path d="M27 80v11M39 80v11" stroke-width="5.4"/>
  <path d="M33 65.5a7 7 0 0 1 11 3.5a5 5 0 0 1 2 8.5a6 6 0 0 1-7 6a7 7 0 0 1-12 0a6 6 0 0 1-7-6a5 5 0 0 1 2-8.5a7 7 0 0 1 11-3.5z" fill="#fffaf0"/>
  <path d="M23.5 50q-9.5-1-13.5 7q8.5 4 13.5-1M42.5 50q9.5-1 13.5 7q-8.5 4-13.5-1" fill="#f8d5b0"/>
  <path d="M22 49c-7 26 29 26 22 0z" fill="#f8d5b0"/>
  <path d="M38 43a3.5 3.5 0 0 1 6 3.5a3.5 3.5 0 0 1-6 3.5a6 6 0 0 1-10 0a3.5 3.5 0 0 1-6-3.5a3.5 3.5 0 0 1 5-3.5a6 6 0 0 1 11 0z" fill="#fffaf0"/>
  <path d="M27.5 58.5h0M38.5 58.5h0" stroke-width="3.6"/>
  <path d="M25 62.5h0M41 62.5h0" stroke="#f4a29a" stroke-width="3.6"/>
  <path d="M30 63q3 3 6 0" fill="none" stroke-width="1.4"/>
  <path d="M24 42l6-24l12 23q-9 4-18 1z" fill="#9c4188"/>
  <circle cx="30" cy="18" r="3.5" fill="#f6c443"/>
  <path d="M31 30h0M35 37h0M29 38h0" stroke="#f6c443" stroke-width="3"/>
  <path d="M57 66h32v21h-32z" fill="#f3cd8c"/>
  <path d="M56 69q0-8 6-8h22q6 0 6 8q-4 8-9 1q-4 7-8 0q-4 7-8 0q-5 7-9-1z" fill="#fffaf0"/>
  <path d="M60 81h26" stroke="#e0608a" stroke-width="3"/>
  <path d="M53 89h39" stroke-width="5.5"/>
  <path d="M53 89h39" stroke="#fffaf0" stroke-width="2"/>
  <path d="M71 51h4v10h-4z" fill="#4b93d1" stroke-width="1.5"/>
  <path d="M73 38q8 11 0 11q-8 0 0-11z" fill="#f6c443" stroke-width="1.5"/>
  <path d="M58 43h0M88 44h0M11 41h0M11 73h0M86 54h0" stroke="#fffaf0" stroke-width="3.5"/>
  <rect x="2" y="2" width="96" height="96" rx="16" fill="none" stroke="#9c4188" stroke-width="3.5"/>
</svg>
`;var Co=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="45" fill="#e9a91f"/>
  <circle cx="50" cy="50" r="36" fill="#c98a12" stroke="none"/>
  <path d="M50 18l9.5 21l23 2.5l-17 15.5l4.5 22.5l-20-11l-20 11l4.5-22.5l-17-15.5l23-2.5z" fill="#fff0a8" stroke-width="3.5"/>
</svg>
`;var So=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M33 84v10q0 3 5 3q6 0 6-3v-10zM61 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M54 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#ecd2b0"/>
  <path d="M31 67l16 15l16-15z" fill="#62a552"/>
  <path d="M47 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#ecd2b0"/>
  <path d="M29 43q-14-4-21 8q12 6 22-3zM65 43q14-4 21 8q-12 6-22-3z" fill="#c99a70"/>
  <path d="M22 47l-7 2.5M72 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M30 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#c99a70"/>
  <path d="M30 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#ecd2b0"/>
  <path d="M34.5 59h0M59.5 59h0" stroke="#e08672" stroke-width="6"/>
  <path d="M38.5 51.5v1.5M55.5 51.5v1.5" stroke-width="5.5"/>
  <path d="M39.5 51h0M56.5 51h0" stroke="#fff" stroke-width="1.9"/>
  <path d="M42 62q3 3 5-1q2 4 5 1M47 58v3" fill="none" stroke-width="2"/>
  <path d="M45 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M54 27q1-21 24-24q-2 19-24 24z" fill="#dd4f35"/>
  <path d="M27 35q8-21 18-24q14 6 21 24z" fill="#4d9147"/>
  <path d="M15 38q32-2 54-13l3 11q-25 7-57 2z" fill="#8fc06a"/>
  <path d="M72 70c0-13 16-13 16 0" fill="none" stroke-width="6"/>
  <path d="M72 70c0-13 16-13 16 0" fill="none" stroke="#b97d43" stroke-width="2"/>
  <path d="M70 72h20l-2 20h-16z" fill="#ffe27a"/>
  <path d="M80 76q8 12 0 12q-8 0 0-12z" fill="#f0842e" stroke="none"/>
  <path d="M68 73q12-13 24 0zM69 91h22v5h-22z" fill="#62a552"/>
  <circle cx="67" cy="79" r="4.3" fill="#8a6248"/>
</svg>
`;var To=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M30 70V92M42 72V92M60 72V92M70 70V92" fill="none" stroke-width="7"/>
  <path d="M20 62A13 13 0 0 1 20 38A14 14 0 0 1 42 26A14 14 0 0 1 66 28A14 14 0 0 1 80 50A14 14 0 0 1 66 73A14 14 0 0 1 43 76A14 14 0 0 1 20 62Z" fill="#fffef5"/>
  <ellipse cx="80" cy="42" rx="13" ry="16" fill="#5c4a3a"/>
  <path d="M70 32Q58 30 58 42Q68 44 70 32Z" fill="#5c4a3a"/>
  <circle cx="84" cy="38" r="3" fill="#fff" stroke="none"/>
</svg>
`;var Bo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M82 94v-62c0-8 11-8 11-16c0-13-21-13-21 1" fill="none" stroke-width="8.5"/>
  <path d="M82 94v-62c0-8 11-8 11-16c0-13-21-13-21 1" fill="none" stroke="#b97d43" stroke-width="4"/>
  <path d="M32 54q-13 16-14 42h52q-1-26-14-42z" fill="#5a9a8c"/>
  <path d="M38 58l-4 38h20l-4-38z" fill="#f4e4bd"/>
  <path d="M56 57q10 9 23 5l1 11q-14 5-23-2" fill="#5a9a8c"/>
  <circle cx="82" cy="67" r="5" fill="#e8b88c"/>
  <path d="M27 42q-8 8-2 12q-6 7 1 11q8-4 4-11q5-5 1-12zM61 42q8 8 2 12q6 7-1 11q-8-4-4-11q-5-5-1-12z" fill="#b5622d"/>
  <circle cx="44" cy="41" r="16" fill="#e8b88c"/>
  <path d="M27 45q-4-19 17-20q21 1 17 20q-6-4-8-10q-9 4-18 0q-2 6-8 10z" fill="#b5622d"/>
  <path d="M34 49h0M54 49h0" stroke="#f4a29a" stroke-width="5.5"/>
  <path d="M38 43v1M50 43v1" stroke-width="4"/>
  <path d="M40 50q4 4 8 0" fill="none" stroke-width="2"/>
  <path d="M28 28c-1-24 33-24 32 0z" fill="#c9904e"/>
  <path d="M30 23h28" stroke="#dd4f35" stroke-width="4"/>
  <path d="M14 32q30-13 60 0q-30 6-60 0z" fill="#e0b06c"/>
  <path d="M34 57q10 5 20 0l-10 13z" fill="#dd4f35"/>
  <path d="M24 78a6 6 0 0 1 10 2a4 4 0 0 1 4 6a4 4 0 0 1-4 6a6 6 0 0 1-10 2a6 6 0 0 1-10-2a4 4 0 0 1-4-6a4 4 0 0 1 4-6a6 6 0 0 1 10-2z" fill="#fffaf0"/>
  <path d="M15 73q-8-1-11 6q7 3 11-1M31 73q8-1 11 6q-7 3-11-1" fill="#f8d5b0"/>
  <path d="M14 72c-6 22 24 22 18 0z" fill="#f8d5b0"/>
  <path d="M27 67a3 3 0 0 1 5 3a3 3 0 0 1-5 3a5 5 0 0 1-8 0a3 3 0 0 1-5-3a3 3 0 0 1 4-3a5 5 0 0 1 9 0z" fill="#fffaf0"/>
  <path d="M18.5 80h0M27.5 80h0" stroke-width="3"/>
  <path d="M20.5 84q2.5 2.5 5 0" fill="none" stroke-width="1.4"/>
</svg>
`;var Eo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 84v10q0 3 5 3q6 0 6-3v-10zM59 84v10q0 3-5 3q-6 0-6-3v-10z" fill="#8a6248"/>
  <path d="M52 68a6 6 0 0 1 10 4a5 5 0 0 1 3 8a5 5 0 0 1-7 6a8 8 0 0 1-13 3a8 8 0 0 1-13-3a5 5 0 0 1-7-6a5 5 0 0 1 3-8a6 6 0 0 1 10-4a8 8 0 0 1 14 0z" fill="#ffe9ef"/>
  <path d="M45 29a8 8 0 0 1 13 2a7 7 0 0 1 9 7a6 6 0 0 1 5 9a6 6 0 0 1-2 10a7 7 0 0 1-7 9a7 7 0 0 1-12 4a7 7 0 0 1-12 0a7 7 0 0 1-12-4a7 7 0 0 1-7-9a6 6 0 0 1-2-10a6 6 0 0 1 5-9a7 7 0 0 1 9-7a8 8 0 0 \
1 13-2z" fill="#ffe9ef"/>
  <path d="M27 43q-14-4-21 8q12 6 22-3zM63 43q14-4 21 8q-12 6-22-3z" fill="#f8d5b0"/>
  <path d="M20 47l-7 2.5M70 47l7 2.5" stroke="#ee9188" stroke-width="3"/>
  <path d="M28 40q17-14 34 0c6 20-4 30-17 30c-13 0-23-10-17-30z" fill="#f8d5b0"/>
  <path d="M28 35a5 5 0 0 0 4 8a6 6 0 0 0 8 0a6 6 0 0 0 10 0a6 6 0 0 0 8 0a5 5 0 0 0 4-8" fill="#ffe9ef"/>
  <path d="M32.5 59h0M57.5 59h0" stroke="#f4a29a" stroke-width="6"/>
  <path d="M33 51q3.5 4 7 0M50 51q3.5 4 7 0" fill="none" stroke-width="2"/>
  <path d="M42 64a3 3.5 0 0 1 6 0a3 3.5 0 0 1-6 0z" fill="#d9594c" stroke-width="1.6"/>
  <path d="M43 56.5h4l-2 2z" fill="#33261a" stroke-width="2"/>
  <path d="M42 27c-36.5-27-31 27 .5 3c39 9 22-42.5-.5-3z" fill="#f6c443"/>
  <path d="M35 28.5l-7.5-1.5M49 25.5l6-4.5" stroke-width="2"/>
  <circle cx="42.2" cy="28" r="5.5" fill="#e8962e"/>
  <path d="M69 77l7.5 19l7.5-2.5l-4.5-20z" fill="#4b93d1"/>
  <circle cx="72" cy="69" r="11.2" fill="#bccad6"/>
  <path d="M63.5 75.5l19-6.5M66.5 66h0M71.5 63.5h0M76.5 65h0M71.5 68h0" stroke-width="2"/>
  <circle cx="72.9" cy="89.9" r="4.8" fill="#8a6248"/>
  <path d="M84 26v-18.5q3.5 3 11 4v7q-4.5 0-6.5-2.5v14.5a6.5 6 0 1 1-4.5-5.5z" fill="#f6c443" stroke-width="2"/>
</svg>
`;var $o=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M27.5 49.5l36.5-17l8.5 18l-36.5 17z" fill="#f08c5c"/>
  <path d="M12.5 50l-6.5 3q-3.5 1.5-2 5l10.5 22q1.5 3.5 5 2l6.5-3zM74 21l6.5-3q3.5-1.5 5 2l10.5 22q1.5 3.5-2 5l-6.5 3z" fill="#e2582d"/>
  <path d="M50.5 23q-2.5-6 3.5-9l8.5-4q6-3 9 3.5l20.5 43.5q3 6.5-3.5 9.5l-8 3.5q-6.5 3-9.5-3.5z" fill="#e2582d"/>
  <path d="M29 33.5q-3-6.5-9.5-3.5l-8 3.5q-6.5 3-3.5 9.5l20.5 43.5q3 6.5 9 3.5l8.5-4q6-3 3.5-9z" fill="#e2582d"/>
</svg>
`;var Lo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
  <path d="M77 94l7-67" stroke-width="9.5"/>
  <path d="M77 94l7-67" stroke="#d9a35e" stroke-width="4"/>
  <path d="M45 68l-7 13l-11 9l5 4M48 68l10 10l2 14h7" fill="none" stroke-width="13"/>
  <path d="M45 68l-7 13l-11 9l5 4M48 68l10 10l2 14h7" fill="none" stroke="#a87543" stroke-width="7"/>
  <path d="M38 41h-17q-8 0-8 9v12q0 8 9 8h16z" fill="#f6c443"/>
  <circle cx="24" cy="34" r="9" fill="#4b93d1"/>
  <path d="M24 34q4-3 0-4q-5 1-4 6" fill="none" stroke="#dff0ff" stroke-width="1.8"/>
  <path d="M14 53h16"/>
  <path d="M38 42h19l5 31h-30z" fill="#dd4f35"/>
  <path d="M48 50l13 8l15-4" fill="none" stroke-width="11.5"/>
  <path d="M48 50l13 8l15-4" fill="none" stroke="#dd4f35" stroke-width="6"/>
  <circle cx="80" cy="53" r="5" fill="#f8d5b0"/>
  <circle cx="51" cy="30" r="14" fill="#f8d5b0"/>
  <path d="M51 30h0M59 30h0" stroke-width="3.8"/>
  <path d="M52 36q3 2.5 6 0" fill="none" stroke-width="2"/>
  <path d="M37 20c-2-21 26-21 27-2z" fill="#62a552"/>
  <path d="M27 25q21-14 48-6q-23 6-48 6z" fill="#8fc06a"/>
</svg>
`;var Ao=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
  <rect x="2" y="2" width="96" height="96" rx="16" fill="#6fb0e2" stroke="none"/>
  <path d="M2 74q28-12 54-2q24-8 42-2v12a16 16 0 0 1-16 16h-64a16 16 0 0 1-16-16z" fill="#f2f9ff" stroke="none"/>
  <path d="M81 38l10 17h-4l7 16h-26l7-16h-4z" fill="#2f7d72"/>
  <path d="M81 38l7 12l-7-2l-7 2z" fill="#fff" stroke-width="1.5"/>
  <path d="M76 10v20M67 15l18 10M85 15l-18 10" stroke="#fff" stroke-width="3"/>
  <path d="M14 20h0M25 11h0M10 42h0M57 12h0M91 34h0M12 60h0M64 36h0" stroke="#fff" stroke-width="4"/>
  <path d="M33 77v12M47 77v12" stroke-width="6.1"/>
  <path d="M40 61a8 8 0 0 1 12 4a5.5 5.5 0 0 1 3 9.5a7 7 0 0 1-8 6.5a8 8 0 0 1-14 0a7 7 0 0 1-8-6.5a5.5 5.5 0 0 1 3-9.5a8 8 0 0 1 12-4z" fill="#fffaf0"/>
  <path d="M29 43q-10.5-1-14.5 8.5q9.5 4 14.5-1.5M51 43q10.5-1 14.5 8.5q-9.5 4-14.5-1.5" fill="#f8d5b0"/>
  <path d="M28 42c-8 29.5 32 29.5 24 0z" fill="#f8d5b0"/>
  <path d="M45.5 35a4 4 0 0 1 6.5 4a4 4 0 0 1-6.5 4a7 7 0 0 1-11 0a4 4 0 0 1-6.5-4a4 4 0 0 1 5-4a7 7 0 0 1 12.5 0z" fill="#fffaf0"/>
  <path d="M34 52.5h0M46 52.5h0" stroke-width="4.1"/>
  <path d="M31 57h0M49 57h0" stroke="#f4a29a" stroke-width="4.1"/>
  <path d="M36.5 58q3.5 3.5 7 0" fill="none" stroke-width="1.4"/>
  <path d="M27 62q13 8 26 0v6l-1 13h-7v-10q-10 1-18-3z" fill="#dd4f35"/>
  <path d="M27 36c0-19 26-19 26 0z" fill="#246ca6"/>
  <path d="M25 34q15-4 30 0v6q-15-4-30 0z" fill="#dd4f35"/>
  <circle cx="40" cy="19" r="4.5" fill="#fffaf0"/>
  <rect x="2" y="2" width="96" height="96" rx="16" fill="none" stroke="#246ca6" stroke-width="3.5"/>
</svg>
`;var Ho=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 4L68 33L83 76L60 68L62 94H38L40 68L17 76L32 33Z" fill="#9aa7b1"/>
  <path d="M50 4L68 33L83 76L60 68L50 58Z" fill="#66757f"/>
  <path d="M50 58L40 68M39 79H61M39 87H61" fill="none"/>
</svg>
`;var Fo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 50a5 5 0 0 1 10 0a12 12 0 0 1-24 0a19 19 0 0 1 38 0a26 26 0 0 1-52 0a33 33 0 0 1 58-21" fill="none" stroke="#e9b872" stroke-width="7"/>
</svg>
`;var Do=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 34C48 20 52 12 58 7" fill="none"/>
  <path d="M53 24C60 8 78 8 86 14C80 28 64 32 53 24Z" fill="#62a544"/>
  <circle cx="50" cy="79" r="14" fill="#c22f5c"/>
  <circle cx="37" cy="62" r="14" fill="#c22f5c"/>
  <circle cx="63" cy="62" r="14" fill="#c22f5c"/>
  <circle cx="27" cy="42" r="14" fill="#c22f5c"/>
  <circle cx="73" cy="42" r="14" fill="#c22f5c"/>
  <circle cx="50" cy="44" r="14" fill="#c22f5c"/>
  <g stroke="none">
  <circle cx="45" cy="39" r="3" fill="#ffd3df"/>
  <circle cx="22" cy="37" r="3" fill="#ffd3df"/>
  <circle cx="69" cy="37" r="3" fill="#ffd3df"/>
  <circle cx="32" cy="60" r="3" fill="#ffd3df"/>
  <circle cx="60" cy="60" r="3" fill="#ffd3df"/>
  <circle cx="46" cy="78" r="3" fill="#ffd3df"/>
  </g>
</svg>
`;var Ro=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M43 78v9a7 7 0 0 0 14 0v-9Z" fill="#ef7b8b"/>
  <path d="M24 40C22 6 78 6 76 40C80 68 66 82 50 82C34 82 20 68 24 40Z" fill="#d9a25c"/>
  <path d="M31 18C10 14 0 48 9 62C24 62 30 40 31 18ZM69 18C90 14 100 48 91 62C76 62 70 40 69 18Z" fill="#7a4a24"/>
  <ellipse cx="50" cy="65" rx="17" ry="14" fill="#fff3dc" stroke="none"/>
  <circle cx="39" cy="42" r="2.6" fill="#33261a"/>
  <circle cx="61" cy="42" r="2.6" fill="#33261a"/>
  <path d="M44 56h12l-6 7Z" fill="#33261a"/>
  <path d="M50 63q-3 10-11 5M50 63q3 10 11 5" fill="none"/>
</svg>
`;var jo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M68 50L95 28Q89 50 95 72Z" fill="#2a79b5"/>
  <path d="M34 31Q46 10 62 34ZM40 68Q50 86 58 66Z" fill="#2a79b5"/>
  <path d="M4 51C20 20 60 22 77 50C60 78 20 80 4 51Z" fill="#62b9e8"/>
  <path d="M32 38Q40 50 32 63M46 43q5 7 0 14M57 45q4 5 0 10" fill="none"/>
  <circle cx="21" cy="47" r="2.5" fill="#33261a"/>
</svg>
`;var Vo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M40 4L56 26M60 4L44 26" fill="none" stroke-width="5"/>
  <path d="M18 56V92H82V56Z" fill="#c98f52"/>
  <path d="M39 92V76a11 11 0 0 1 22 0V92Z" fill="#4a2f17"/>
  <path d="M50 16L96 60Q50 70 4 60Z" fill="#ecc565"/>
  <path d="M44 34L30 54M56 34L70 54M50 40V57" fill="none" stroke="#a9812a"/>
</svg>
`;var Oo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M9 48Q0 56 3 68" fill="none"/>
  <path d="M25 66v22h12V66ZM58 66v22h12V66Z" fill="#6f4322"/>
  <path d="M9 56C6 28 34 20 52 22L68 50L62 74V92H47V77l-6 2-5-4-6 4-3-3V92H12Z" fill="#9a6232"/>
  <path d="M48 26C50 4 80 4 85 30C88 46 84 62 90 70Q94 73 98 68L99 77C84 88 74 72 72 56C56 58 46 44 48 26Z" fill="#ab7240"/>
  <path d="M56 26C38 18 36 52 52 52Q60 44 56 26Z" fill="#7d4c27"/>
  <path d="M70 48C76 62 94 60 99 40C90 52 80 50 76 44Z" fill="#fffef5" stroke-width="2.5"/>
  <path d="M60 12l-3-7M66 10V2M72 12l4-7" fill="none"/>
  <circle cx="72" cy="31" r="2" fill="#33261a"/>
</svg>
`;var Io=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 14V88M30 90H70M14 26H86" fill="none" stroke-width="6"/>
  <path d="M18 26L6 56M18 26L30 56M82 26L70 56M82 26L94 56" fill="none"/>
  <path d="M2 56H34Q18 78 2 56ZM66 56H98Q82 78 66 56Z" fill="#d9772f"/>
  <circle cx="50" cy="14" r="7" fill="#ecc565"/>
</svg>
`;var No=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 26C8 42 10 78 35 91H65C90 78 92 42 66 26Z" fill="#d9772f"/>
  <rect x="26" y="11" width="48" height="16" rx="7" fill="#b75a1c"/>
  <path d="M21 59l10-11 9 14 10-14 10 14 9-14 10 11" fill="none" stroke="#ffeccb" stroke-width="5"/>
</svg>
`;var Uo=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M26 16Q46 0 68 14C84 46 68 80 30 95C44 68 38 44 26 16Z" fill="#fffef5"/>
  <path d="M26 16Q46 0 68 14L73 30Q52 22 34 36Z" fill="#e8c56f"/>
  <path d="M62 42Q62 62 51 75" fill="none" stroke="#c9bd9a"/>
  <circle cx="49" cy="17" r="3" fill="#33261a"/>
</svg>
`;var Go=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M44 70V95H56V70Z" fill="#7a4a24"/>
  <path d="M50 4L72 34H62L82 58H68L88 78H12L32 58H18L38 34H28Z" fill="#8fc06a"/>
</svg>
`;var ue=new Map([["baker",ho],["concert",fo],["contest",uo],["drummer",mo],["explorer",go],["food",vo],["fun",wo],["gardener",bo],["helper",ko],["juggler",xo],["knight",_o],["lamb-back",yo],["lamb",Mo],
["magician",qo],["music",zo],["party",Po],["points",Co],["ranger",So],["sheep",To],["shepherd",Bo],["singer",Eo],["strength",$o],["traveller",Lo],["winter",Ao],["arrowhead",Ho],["back",Fo],["berry",Do],
["dog",Ro],["fish",jo],["hut",Vo],["martin",Oo],["post",Io],["pot",No],["tooth",Uo],["tree",Go]]);function x({name:t,kind:e}){let a=ue.get(t)??ue.get("sheep")??"";return o("span",{class:w("to-art",e),dangerouslySetInnerHTML:{__html:a}})}function Wo(t,e,a){let r=t.y-e.height-8,n=t.x+(t.width-e.width)/2;return{x:Math.max(0,Math.min(n,a-e.width)),y:r>=0?r:t.y+t.height+8}}function z({kind:t,tip:e,part:a,...r}){return o("div",{class:t,role:"img","aria-label":e,"data-tip":e,"data-part":a||void 0,...r})}var qt=t=>t.target.closest("[data-tip]");function Zo({moment:t}){let e=S(
null),[[a,r],n]=T([null,""]),i=S(t);i.current=t,G(()=>{let l=e.current?.parentElement,c=new AbortController,h=(d,f)=>l?.addEventListener(d,u=>{let p=f(u);p!==void 0&&n([p,i.current])},c);return h("poi\
ntermove",d=>d.pointerType==="mouse"&&!e.current?.contains(d.target)?qt(d):void 0),h("pointerleave",d=>d.pointerType==="mouse"?null:void 0),h("click",d=>qt(d)?.matches("button:not([aria-disabled=true]\
)")?null:qt(d)),h("focusin",d=>qt(d)?.matches(":focus-visible")?qt(d):void 0),h("focusout",()=>null),h("keydown",d=>d.key==="Escape"?null:void 0),()=>c.abort()},[]);let s=r===t&&a?.isConnected?a.dataset.
tip:void 0;return F(()=>{let[l,c]=[e.current,e.current?.parentElement];if(!s||!a||!l||!c)return;let[h,d]=[c.getBoundingClientRect(),a.getBoundingClientRect()],f=h.width/c.offsetWidth,u={x:(d.x-h.x)/f,
y:(d.y-h.y)/f,width:d.width/f,height:d.height/f},{x:p,y:v}=Wo(u,{width:l.offsetWidth,height:l.offsetHeight},c.offsetWidth);Object.assign(l.style,{left:`${p}px`,top:`${v}px`})}),o("div",{class:"to-bubb\
le",role:"tooltip",hidden:!s,ref:e,children:s})}function B(t){return e=>{(e instanceof KeyboardEvent?e.repeat:e.detail>1)||t()}}function D({scene:t,send:e},a){return B(()=>a!==void 0&&t.moves.includes(a)&&e({do:"move",moment:t.moment,move:a}))}var[Ko,Ar,Hr]=[15,20,8],Fr={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1},Qo=t=>`to-tint-${t==null?"none":t%Hr}`,nt=({source:t,target:e})=>`${t}-${e}`;function me({box:t,grow:e=0,kind:a}){let[r,n]=[
t.width+2*e,t.height+2*e],i=Math.min(Ar+e,n/2);return o("rect",{class:a,x:t.x-r/2,y:t.y-n/2,width:r,height:n,rx:i})}function Dr({state:{box:t,lines:e,note:a}}){let r=a?[...e,a]:e,n=t.y+4.5-Ko*(r.length-
1)/2;return o(P,{children:[o(me,{kind:"to-halo",box:t,grow:5}),o(me,{kind:"to-shape",box:t}),r.map((i,s)=>o("text",{class:s<e.length?"to-state-name":"to-state-note",x:t.x,y:n+s*Ko,children:i}))]})}function Rr({
arrow:t}){let{path:e,whole:a,width:r,ghost:n}=t;return o(P,{children:[o("path",{class:"to-reach",d:a}),o("path",{class:"to-halo",d:a,style:{strokeWidth:Math.max(r,n)+7}}),n>0&&o("path",{class:"to-ghos\
t",d:e,style:{strokeWidth:n}}),o("path",{class:w("to-stroke",t.dashed&&"dashed"),d:e,style:{strokeWidth:r}}),r+n>0&&o("polygon",{class:w("to-head",!r&&"unused"),points:t.head})]})}function gt({diagram:t,
label:e,lit:a,marked:r,chosen:n,onState:i,onArrow:s,children:l}){let{view:c,states:h,arrows:d}=t,[f,u]=T(""),[p,v]=[n?.join("-"),r?.join("-")],M=h.flatMap((m,b)=>[...i?[`${b}`]:[],...s?d.filter(R=>R.source===
b).map(nt):[]]),_=[f,p].find(m=>m&&M.includes(m))??M[0],y=(m,b,R)=>({role:"button",tabindex:m===_?0:-1,"aria-label":b,"aria-pressed":m===p,"data-stop":m,onClick:R,onKeyDown:I=>{let j=Fr[I.key];if(!j&&
I.key!=="Enter"&&I.key!==" ")return;if(I.preventDefault(),I.stopPropagation(),!j)return R();let U=M.at((M.indexOf(m)+j)%M.length)??m;u(U),I.currentTarget.closest("svg")?.querySelector(`[data-stop="${U}\
"]`)?.focus()}}),k=m=>{let b=nt(m)===p,R=n?.length&&!b&&`${m.source}`!==p;return w(Qo(m.colour),b&&"chosen",!!R&&"faded",nt(m)===v&&"marked")};return o("svg",{class:w("to-diagram",s&&"has-arrows"),viewBox:`${c.
x-c.width/2} ${c.y-c.height/2} ${c.width} ${c.height}`,width:t.width,height:t.height,role:M.length?"group":"img","aria-label":e,children:[d.map(m=>o("g",{class:`to-edge ${k(m)}`,"data-arrow":nt(m),...s&&
y(nt(m),m.says,()=>s(m.source,m.target)),children:[o("title",{children:m.says}),o(Rr,{arrow:m})]},nt(m))),d.filter(m=>m.label).map(m=>o("g",{class:`to-edge-label ${k(m)}`,"data-label":nt(m),...s&&{"ar\
ia-hidden":!0,onClick:()=>s(m.source,m.target)},children:[o(me,{kind:"to-shape",box:m.box}),o("text",{x:m.box.x,y:m.box.y+4.5,children:m.label})]},`label ${nt(m)}`)),h.map((m,b)=>o("g",{class:w("to-st\
ate",Qo(m.colour),b===a&&"lit",`${b}`===p&&"chosen"),"data-state":b,...i&&y(`${b}`,`${m.name} ${m.note}`.trim(),()=>i(b)),children:[o("title",{children:m.name}),o(Dr,{state:m})]},`${b}`)),l]})}function Rt({chain:t,children:e}){let{about:a,diagram:r,lit:n,marked:i,question:s,chance:l,before:c,share:h,state:d,grouping:f}=t,u=n==null?"":` You are at ${r.states[n]?.name}.`;return o("div",{class:"\
to-chain-page",children:[a&&o("p",{class:"to-small",children:[o("strong",{children:"Exact, for this model:"})," ",a]}),o(gt,{diagram:r,label:`The chain.${u}`,lit:n,marked:i}),l&&o(P,{children:[o("p",{
class:"to-small",children:[s,": ",o("strong",{class:"to-chance",children:l}),c&&`, was ${c}`]}),o("div",{class:"to-meter","aria-hidden":"true",children:o("span",{style:{width:`${h*100}%`}})})]}),e,o("\
p",{class:"to-small",children:[d," ",f]})]})}function O({seat:t}){return o("span",{class:`to-seat-mark seat-${t%4}`,"aria-hidden":"true",children:t+1})}function vt({player:t,beside:e,children:a}){let{seat:r,name:n,plays:i,active:s,winner:l}=t;return o(
"div",{class:w(`to-player seat-${r}`,s&&"active",l&&"winner"),role:"group","aria-label":n,"data-seat":r,"data-part":`seat-${r}`,children:[o("div",{class:"to-who",children:[o("div",{class:"to-who-name",
children:[o(O,{seat:r}),o("strong",{children:n}),i&&o("small",{children:i})]}),e]}),a]})}function jr({scene:t}){if(!t.log.length)return o("p",{class:"to-small",children:"Every move will be explained h\
ere."});let e=t.log.map(({seat:a,text:r},n)=>o("li",{class:a==null?"whole":`seat-${a%4}`,children:r},n));return o("ol",{class:"to-log","aria-label":"Moves, newest first",children:e.reverse()})}function it({
scene:t,pages:e}){let a={Chain:t.chain&&o(Rt,{chain:t.chain}),"Move log":o(jr,{scene:t}),...e},r=Object.keys(a).filter(c=>a[c]),[n,i]=T({name:"",sawOdds:!1}),l=(e.Odds&&!n.sawOdds?"Odds":r.find(c=>c===
n.name))??r[0]??"";return o("div",{class:"to-pages",children:[o("div",{class:"to-tabs",children:r.map(c=>o("button",{type:"button","aria-pressed":c===l,onClick:()=>i({name:c,sawOdds:!!e.Odds}),children:c},
c))}),o("div",{class:"to-leaf",tabIndex:0,role:"group","aria-label":l,children:a[l]})]})}function X({label:t,kind:e,onEscape:a,children:r}){let n=S(null);return F(()=>{n.current?.closest("section")?.contains(
document.activeElement)&&((n.current?.querySelector("[data-home]")??n.current)?.focus({preventScroll:!0}),n.current?.scrollIntoView({block:"nearest"}))},[]),o("div",{class:"to-shade",children:o("div",
{class:w("to-sheet",e),role:"dialog","aria-label":t,tabIndex:0,ref:n,onKeyDown:i=>i.key==="Escape"&&a?.(),children:r})})}function Yo(t,e){let a=2*Math.ceil(Math.max(1,...t.flat())/2),r=Math.max(t.length-1,1);return{most:a,x:n=>e.left+n/r*(e.width-e.left-e.right),y:n=>e.top+(1-n/a)*(e.height-e.top-e.bottom)}}function Jo(t){
return t.map(([e,a],r)=>r?`H${e.toFixed(1)}V${a.toFixed(1)}`:`M${e} ${a}`).join("")}var Vr=1400,ge={width:420,height:190,left:30,right:14,top:14,bottom:36},Xo="ABCD";function Or({ending:{standings:t,points:e,measure:a},names:r}){let{x:n,y:i,most:s}=Yo(t,ge),l=t.length-1,c=r.map((h,d)=>`${h}\
 ${t[l]?.[d]}`).join(", ");return o("svg",{class:"to-standings",viewBox:`0 0 ${ge.width} ${ge.height}`,role:"img","aria-label":`${a}, move by move. At the end: ${c}.`,children:[[0,s/2,s].map(h=>o("g",
{children:[o("path",{class:"rule",d:`M${n(0)} ${i(h)}H${n(l)}`}),o("text",{x:n(0)-6,y:i(h)+4,"text-anchor":"end",children:h})]})),o("text",{x:n(0),y:i(0)+20,children:"the deal"}),o("text",{x:n(l),y:i(
0)+20,"text-anchor":"end",children:["move ",l]}),r.map((h,d)=>o("path",{class:`line seat-${d}`,d:Jo(t.map((f,u)=>[n(u),i(f[d]??0)+d*1.5]))})),e.map(({move:h,seat:d},f)=>o("g",{class:`point seat-${d}`,
transform:`translate(${n(h)} ${i(t[h]?.[d]??0)})`,children:[o("circle",{r:"10"}),o("text",{y:"4.5","text-anchor":"middle",children:Xo[f]})]}))]})}function ta({scene:t,send:e,ending:a,mascot:r,verdict:n}){
let i=l=>e({do:"replay",move:l}),s=a.standings.length-1;return o(X,{label:"The end of the game",kind:"to-end",onEscape:()=>i(s),children:[o("div",{class:"to-banner",children:[o(x,{name:r}),o("div",{children:[
o("p",{class:"to-title",children:a.title}),o("p",{class:"to-result",children:["For the class tally: ",o("output",{"aria-live":"off",children:a.result})]})]})]}),o("ul",{class:"to-why",children:[a.why.
map(l=>o("li",{children:l})),n&&o("li",{children:n})]}),a.measure&&o("div",{class:"to-columns",children:[o("div",{children:[o("p",{class:"to-small",children:o("strong",{children:a.measure})}),o(Or,{ending:a,
names:t.names})]}),o("div",{children:[o("p",{class:"to-row to-small",children:t.names.map((l,c)=>o("span",{class:"to-who-name",children:[o(O,{seat:c}),l]}))}),a.points.length>0&&o("p",{class:"to-headi\
ng",children:"Turning points"}),a.points.map(({move:l,seat:c,text:h},d)=>o(g,{kind:"to-turning",onPress:B(()=>i(l)),children:[o("span",{class:`to-seat-mark seat-${c}`,children:Xo[d]}),o("span",{children:[
"Move ",l,": ",h]})]}))]})]}),o("div",{class:"to-row to-answers",children:[o(g,{kind:"main",onPress:B(()=>e({do:"play_again"})),children:"Play again"}),o(g,{"data-home":!0,onPress:B(()=>i(0)),children:"\
Watch the replay"}),o(g,{onPress:B(()=>i(s)),children:"See the table"})]})]})}function ea({scene:t,send:e,last:a}){let{busy:r}=at().link,[n,i]=T(t.played===0),[s,l]=T(null),{played:c}=t;G(()=>{r||s===
null||(s===c?l(null):e({do:"replay",move:s}))},[r,s,c,e]);let h=n&&c<a;G(()=>{let p=h?setTimeout(()=>l(c+1),Vr):void 0;return()=>clearTimeout(p)},[h,c]);let d=p=>{i(!1),l(Math.max(0,Math.min(p,a)))},f=()=>{
c===a&&l(0),i(!h)},u=s??c;return o("div",{class:"to-replay",role:"group","aria-label":"Replay",children:[o(g,{kind:"main","data-home":!0,onPress:f,children:h?"Pause":"Play"}),o(g,{off:u===0,onPress:()=>d(
u-1),children:"Back"}),o("input",{type:"range","aria-label":"Move",min:0,max:a,value:u,onInput:p=>d(p.currentTarget.valueAsNumber)}),o(g,{off:u===a,onPress:()=>d(u+1),children:"Next"}),o(g,{onPress:()=>e(
{do:"replay",move:null}),children:"The result"})]})}var Ir={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1},ve=t=>t.closest("[data-arrows]");function oa(t){return[...t?.querySelectorAll("button, [data-tip]")??[]].filter(a=>ve(a)===t)}function aa(t){let[
e,a]=[Ir[t.key],t.target],r=oa(ve(a));return!e||!r.length?!1:(r.at((r.indexOf(a)+e)%r.length)?.focus(),t.preventDefault(),!0)}function ra(t){for(let e of t.querySelectorAll("[data-tip]"))ve(e)||(e.tabIndex=
0);for(let e of t.querySelectorAll("[data-arrows]")){let a=oa(e),r=i=>a.find(s=>s.matches(i)),n=r(":focus")??r("[data-home]")??r("button[aria-disabled=false]")??a[0];for(let i of a)i.tabIndex=i===n?0:
-1}}function na(t,e){try{let{sitters:a,variant:r,seed:n}=JSON.parse(t),i=({kind:l,name:c})=>typeof c=="string"&&e.kinds.some(h=>h.value===l);if(e.counts.includes(a.length)&&a.every(i)&&e.variants.some(l=>l.
value===r))return{sitters:a,variant:r,seed:String(n)}}catch{}return{sitters:e.sitters,variant:e.variant,seed:""}}function ia(t,e,a){let r=(t.length>1?t.at(-1)?.kind:a.kinds[1]?.value)??"person",n=e===
1?t.map(i=>({...i,kind:"person"})):t;return Array.from({length:e},(i,s)=>n[s]??{kind:r,name:""})}function Nr({start:t,sitter:e,seat:a,onChange:r}){return o("div",{class:"to-seat-row",children:[o(O,{seat:a}),o("input",{type:"text","aria-label":`Name of player ${a+1}`,placeholder:`${e.kind==="perso\
n"?"Player":"Computer"} ${a+1}`,maxLength:t.longest_name,autocomplete:"off",value:e.name,onInput:n=>r({...e,name:n.currentTarget.value})}),o("select",{"aria-label":`Who plays seat ${a+1}`,value:e.kind,
onChange:n=>r({...e,kind:n.currentTarget.value}),children:t.kinds.map(({value:n,label:i})=>o("option",{value:n,children:i}))})]})}function sa({scene:t,send:e,start:a,cover:r}){let n=yt("start screen"),
i=na(n.text,a),{sitters:s,variant:l,seed:c}=i,h=p=>n.write(JSON.stringify({...i,...p})),d=p=>B(()=>e({do:"start",...i,guided:p})),f=()=>a.can_go_back&&e({do:"choose",on:!1}),u=t.played>0&&!t.ending&&s.
length===a.sitters.length;return o(X,{label:"New game",kind:"to-start",onEscape:f,children:[o("div",{class:"to-cover",children:[o("div",{class:"to-cover-art",children:r.art.map(p=>o(x,{name:p}))}),o("\
p",{class:"to-title",children:r.title}),o("p",{children:r.about})]}),o("div",{class:"to-columns",children:[o("div",{children:[o("div",{class:"to-row",role:"group","aria-label":"How many players",children:[
o("span",{class:"to-heading",children:"Players"}),a.counts.map(p=>o(g,{kind:"to-count","aria-label":`${p} player${p>1?"s":""}`,"aria-pressed":p===s.length,onPress:()=>h({sitters:ia(s,p,a)}),children:p}))]}),
s.map((p,v)=>o(Nr,{start:a,sitter:p,seat:v,onChange:M=>h({sitters:s.map((_,y)=>y===v?M:_)})}))]}),o("div",{children:[o("form",{"aria-label":"Variant",children:a.variants.map(({value:p,label:v})=>o("la\
bel",{class:"to-variant",children:[o("input",{type:"radio",name:"variant",checked:p===l,onChange:()=>h({variant:p})}),o("span",{children:[o("strong",{children:p})," ",o("small",{children:v})]})]}))}),
o(H,{summary:"Choose the deal",children:o(Mt,{box:{text:c,longest:30,write:p=>h({seed:p})},size:6,placeholder:"any",children:"Seed"})})]})]}),o("div",{class:"to-row to-answers",children:[o(g,{kind:"ma\
in","data-home":!0,onPress:d(!1),children:"Start the game"}),t.has_guide&&o(g,{kind:"main",onPress:d(!0),children:"First time? Teach me as I play"}),u&&o(g,{onPress:()=>e({do:"reseat",sitters:s}),children:"\
Change seats only"}),a.can_go_back&&o(g,{onPress:f,children:"Back"})]})]})}function Ur({scene:t,send:e,onHelp:a,children:r}){let n=S(null),i=async s=>{let[l]=s.files??[];l&&e({do:"open",file:await se(l,t.most_bytes)}),s.value=""};return o("div",{class:"to-tools",children:[o(
g,{onPress:()=>e({do:"choose",on:!0}),children:"New game"}),o(g,{off:!t.can_undo,onPress:B(()=>e({do:"undo"})),children:"Undo"}),o(g,{onPress:B(()=>e({do:"save"})),children:"Save"}),o(g,{onPress:()=>n.
current?.click(),children:"Open"}),o("input",{type:"file",accept:".json",hidden:!0,ref:n,onChange:s=>i(s.currentTarget)}),o(g,{onPress:a,children:"How to play"}),t.has_guide&&!t.guide&&!t.ending&&!t.start&&
o(g,{onPress:()=>e({do:"teach",on:!0}),children:"Teach me"}),r,t.odds_label&&o(Q,{label:t.odds_label,value:t.odds_on,onChange:s=>e({do:"show_odds",on:s})})]})}function Gr({send:t,guide:e,mascot:a}){return o(
"div",{class:w("to-guide",!e.name&&"quiet"),role:"group","aria-label":"Guide",children:[o(x,{name:a}),o("p",{"aria-live":"polite",children:[e.name&&o("strong",{children:["Rule ",e.number,". "]}),e.text]}),
e.waits&&o(g,{kind:"main",onPress:B(()=>t({do:"got_it",name:e.name})),children:"Got it"}),o(g,{onPress:B(()=>t({do:"teach",on:!1})),children:"Stop the guide"})]})}function Wr({lines:t,onClose:e}){return o(
X,{label:"How to play",onEscape:e,children:[o("p",{class:"to-title",children:"How to play"}),o("ol",{children:t.map(a=>o("li",{children:a}))}),o("p",{class:"to-small",children:"Point at any piece, or \
tap it, to read about it. Some of these are our own house rules: the manual's rules page says which."}),o("div",{class:"to-row to-answers",children:o(g,{kind:"main","data-home":!0,onPress:e,children:"\
Back to the game"})})]})}function Zr(t,e){for(let a of t.querySelectorAll("[data-part], [data-pointed]"))a.toggleAttribute("data-pointed",e.some(r=>a.dataset.part?.split(" ").includes(r)))}function st({
cover:t,kind:e,controls:a,sheet:r,verdict:n,onKey:i,children:s,...l}){let{scene:c,send:h}=l,{moment:d,pace:f,start:u,ending:p,guide:v}=c,[M,_]=T(!1),[y,k]=[S(null),t.art[0]??""],m=M&&o(Wr,{lines:c.help,
onClose:()=>_(!1)})||u&&o(sa,{...l,start:u,cover:t})||r||p&&!c.replaying&&o(ta,{...l,ending:p,mascot:k,verdict:n}),b=c.opponent&&!M;G(()=>{let j=b?setTimeout(()=>h({do:"opponent",moment:d}),f*1e3):void 0;
return()=>clearTimeout(j)},[d,b,f,h]),F(()=>{y.current&&(ra(y.current),Zr(y.current,v?.part.split(" ")??[]))});let R=j=>{!m&&!j.target.matches("input, select")&&!aa(j)&&i?.(j)},I=u?"start":r?"sheet":p?
"over":c.opponent?"opponent":"person";return o($,{kind:`to-board ${e}`,label:t.title,onKey:R,"data-played":c.played,"data-state":I,children:[o("div",{class:"to-frame",children:[o(Ur,{...l,onHelp:()=>_(
!M),children:a}),o("div",{class:"to-top",children:[o("p",{class:"to-status",role:"status","aria-atomic":"true",children:[o("strong",{children:[c.turn!=null&&!u&&!p&&o(O,{seat:c.turn}),c.prompt," "]}),
o("span",{class:v&&!u?"to-unseen":"to-news",children:c.news})]}),p&&c.replaying&&!u&&o(ea,{...l,last:p.standings.length-1})]}),v&&!u&&o(Gr,{...l,guide:v,mascot:k}),o(L,{}),o("div",{class:"to-stage",ref:y,
children:[o("div",{class:"to-under",inert:!!m,children:s}),m]})]}),o(Zo,{moment:d})]})}var zt=t=>["concert","winter","party","contest"][t]??"";function tt({place:t}){return o(x,{name:["music","food","fun","strength"][t]??"",kind:"to-icon"})}function Pt({card:t,part:e}){return o(z,{kind:w(
`to-lamb colour-${t.colour}`,e),tip:t.label,part:e,children:[o("div",{class:"to-band",children:t.name}),o("div",{class:"to-portrait",children:[o(x,{name:t.art}),o(x,{name:zt(t.colour),kind:"to-corner"})]}),
o("div",{class:"to-traits",children:t.traits.map((a,r)=>a!==0&&o("span",{class:"to-trait",children:[o(tt,{place:r}),a]}))}),o("div",{class:"to-effect",children:t.effect})]})}function jt({steps:t,full:e,
coming:a}){return o("span",{class:"to-dots",children:Array.from({length:t},(r,n)=>o("span",{class:w("to-dot",n<e?"full":n<a&&"coming")}))})}function Vt({card:t}){return o(z,{kind:`to-face-chip colour-${t.
colour}`,tip:t.label,children:o(x,{name:t.art})})}var Kr=[["lambs","Lambs played"],["events","Next event"]];function la({scene:{graph:t,last:e,boards:a},send:r}){let[n,i]=T(null),s=n&&t.behind[n[0]*a.length+n[1]],l=t.kind==="lambs"&&e?.played?a[e.board]?.
cards.at(-1):void 0,c=(h,d)=>i(n?.[0]===h&&n[1]===d?null:[h,d]);return o("div",{class:"to-growing",children:[o("div",{class:"to-row",children:Kr.map(([h,d])=>o(g,{"aria-pressed":h===t.kind,onPress:()=>r(
{do:"show_graph",kind:h}),children:d}))}),o(gt,{diagram:t.diagram,label:"The graph of this game",chosen:n,marked:e&&l?[e.board,l.colour]:null,onArrow:c}),o("div",{"aria-live":"polite",children:[o("p",
{class:"to-small",children:s?.text??t.about}),s&&s.cards.length>0&&o("div",{class:"to-line","data-arrows":!0,children:s.cards.map(h=>o(Vt,{card:h}))})]})]})}function we(t,e,a,r=0){if(!t||!e)return;let n={translate:J(e,t),scale:a,zIndex:10};A(e,[n,{translate:"0 0",scale:1,zIndex:10}],{duration:550,delay:r})}function da({last:t,viewer:e,pilgrim:a},r){if(!t)
return;let n=h=>r.querySelector(h),i=h=>[...r.querySelectorAll(h)],[s,l]=[`.corner-${t.board}`,`[data-seat="${t.seat}"]`];if(t.played){let h=e===t.seat;we(n(h?".to-hand-cards > *":l),i(`${s} .to-lamb:\
not(.empty)`).pop(),h?1:.4);for(let d of h?i(".to-hand .to-lamb"):[])A(d,[{translate:"110% 0"},{translate:"0 0"}],{duration:400});return}let c=t.cards?i(`${l} .to-face-chip`).slice(-t.cards):[];for(let[
h,d]of c.entries())we(n(s),d,3.5,h*140);t.ends_round&&we(n(`.corner-${(a+3)%4} .to-event-top`),n(".to-pilgrim"),1,300)}function ca({before:t,after:e}){return e===t?o("span",{children:t}):o("span",{children:[t," \u2192 ",o("strong",{class:"to-gain",children:e})]})}function pa({board:t,preview:e,onClose:a,...r}){let{boards:n}=r.
scene;return o(X,{label:`Take ${t.name}?`,kind:"to-taking",onEscape:a,children:[o("p",{class:"to-title",children:["Take ",t.name,"?"]}),o("div",{class:"to-offer",children:[t.cards.map(i=>o(Pt,{card:i})),
o("div",{children:[!t.cards.length&&o("p",{children:"This board has no lambs."}),o("p",{class:"to-trait",children:[o(x,{name:"points",kind:"to-icon"}),"Your points: ",o(ca,{...e.points})]}),o("p",{class:"\
to-small",children:e.effects.join(" ")}),o("p",{class:"to-small",children:["You rest until the next round. If ",t.name," arrives before then, you count ",t.edge," extra"," ",t.trait,"."]})]})]}),o("di\
v",{class:"to-forecast",children:[o("strong",{class:"to-heading",children:"Your line"}),o("strong",{class:"to-heading wide",children:"The events"}),n.map((i,s)=>{let[l,c]=[e.traits[s],e.events[s]];return!l||
!c?null:o(P,{children:[o("span",{class:"to-trait",children:[o(tt,{place:s}),i.trait," ",o(ca,{...l})]}),o("span",{class:`to-mini-event colour-${s}`,children:[i.name," ",o(jt,{steps:i.steps,full:c.before,
coming:c.after})]}),o("span",{class:w("to-note",c.arrives&&"arrives"),children:c.note})]})})]}),o("div",{class:"to-row to-answers",children:[o(g,{kind:"main","data-home":!0,off:!1,onPress:D(r,t.take),
children:"Take it"}),o(g,{onPress:B(a),children:"Not yet"})]})]})}function ha({scene:t,send:e,arrival:a}){let{board:r,stakes:n,rule:i,outcomes:s}=a,[l,c]=[t.boards[r],t.arrivals_left],h=Math.max(1,...s.
map(d=>d.total));return o(X,{label:`${l?.name} arrives`,kind:`to-arrival colour-${r}`,children:[o("div",{class:"to-banner",children:[o(x,{name:zt(r)}),o("div",{children:[o("p",{class:"to-title",children:[
l?.name," arrives!"]}),o("p",{children:i})]}),o("span",{class:"to-chip",children:[o(x,{name:"points"}),o("span",{children:["The chip is worth ",o("strong",{children:n})]})]})]}),s.map(({total:d,bonus:f,
points:u,why:p},v)=>o("div",{class:"to-outcome",style:{"--order":v},children:[o("span",{class:"to-who-name",children:[o(O,{seat:v}),o("strong",{children:t.names[v]})]}),o("div",{children:[o("div",{class:"\
to-total","aria-hidden":"true",children:[o("span",{style:{width:`${(d-f)/h*80}%`}}),f>0&&o("span",{class:"bonus",style:{width:`${f/h*80}%`}}),o(tt,{place:r}),o("strong",{children:d})]}),o("p",{class:"\
to-small",children:[p,f>0&&` That counts ${f} for taking this board.`]})]}),o("strong",{class:w("to-paid",u>0&&"up",u<0&&"down"),children:u>0?`+${u}`:u<0?`\u2212${-u}`:0})]},`${c} ${v}`)),o("div",{class:"\
to-row to-answers",children:o(g,{kind:"main","data-home":!0,off:!1,onPress:B(()=>e({do:"carry_on",left:c})),children:c>1?"Next event":"Carry on"})})]})}var Qr={title:"The event boards",about:"Gather a flock of talented lambs, and be ready when each event arrives.",art:["shepherd","singer","baker","juggler","knight","magician","explorer","drummer"]};function Yr({
scene:t,board:{name:e,steps:a,progress:r,coming:n},place:i}){let s=n>=a?"It is sure to arrive this round.":n>r?`It will have ${n} after this round, or more.`:"";return o("div",{class:"to-event-top",children:[
o(z,{kind:"to-event-name",tip:`${e}. Lambs of this colour bring it nearer when they are taken.`,children:[o(x,{name:zt(i)}),o("strong",{children:e})]}),t.pilgrim===i&&o(z,{kind:"to-pilgrim",tip:`The ${t.
pilgrim_name}. After each round he walks clockwise to the next board, and brings that event nearer.`,children:o(x,{name:"traveller"})}),o(z,{kind:"to-track",part:"tracks",tip:`${e} has come ${r} of ${a}\
 steps, and arrives when its track is full. ${s}`,children:o(jt,{steps:a,full:r,coming:n})})]})}function Jr({onTake:t,...e}){let{scene:a,board:r,place:n}=e,{name:i,holder:s,edge:l,trait:c,cards:h}=r,d=a.
moves.includes(r.play),f=r.play===a.moves[0]||r.take===a.moves[0],u=h.length<r.places?`Put your first lamb on ${i}. Whoever takes the board gets it.`:"This board is full.";return o("div",{class:w(`to-\
event colour-${n} corner-${n}`,s!=null&&"taken"),role:"group","aria-label":`${i} board`,"data-part":`events board-${n}`,"data-arrows":!0,children:[o(Yr,{...e}),o(z,{kind:"to-rule",tip:`When ${i} arriv\
es, everyone adds up the ${c} in their line. ${r.rule} A chip says how many points.`,children:[o(tt,{place:n}),r.rule]}),o("div",{class:"to-places",children:[s==null&&Array.from({length:r.places},(p,v)=>h[v]?
o(Pt,{card:h[v]}):o("div",{class:"to-lamb empty"})),s!=null&&o("p",{class:"to-taken",children:[o(O,{seat:s})," ",a.names[s]," took this board."]}),o("div",{class:"to-event-moves",children:[s==null&&o(
P,{children:[o(g,{kind:"main","aria-label":`Play here: ${i}`,off:!d,"data-tip":u,"data-part":d?"plays":void 0,"data-home":f&&d?"":void 0,onPress:D(e,r.play),children:"Play here"}),o(g,{"aria-label":`T\
ake ${i}`,off:!r.preview,"data-tip":`See what taking ${i} would do${r.preview?`: ${r.preview.summary}`:""}.`,"data-part":h.length?"takes":void 0,"data-home":f&&!d?"":void 0,onPress:B(t),children:"Take"})]}),
o(z,{kind:"to-pawn",tip:`The board's sheep. Whoever takes this board counts ${l} extra ${c} if ${i} arrives this round.`,children:[o(x,{name:"sheep"}),"+",l,o(tt,{place:n})]})]})]})]})}function Xr({scene:t,
send:e}){let{may_look:a,hand:r,viewer:n,moment:i,names:s}=t,l=Array.from({length:t.hand_size},()=>o("div",{class:"to-lamb back",children:o(x,{name:"lamb-back"})}));return o("div",{class:"to-hand",role:"\
group","aria-label":n==null?"No hand is shown":`The hand of ${s[n]}`,"data-arrows":!0,children:[o("div",{class:"to-hand-cards","data-part":"hand",children:[r?r.map((c,h)=>o(Pt,{card:c,part:!h&&"next"})):
a==null&&l,r?.length===0&&o("p",{children:"Your hand is empty, so take a board."}),a!=null&&o(P,{children:[l.slice(0,2),o(g,{kind:"main","data-key":"look","data-home":!0,off:!1,onPress:B(()=>e({do:"lo\
ok",moment:i})),children:["I am ",s[a],": show my hand"]})]})]}),o("div",{class:"to-supply",children:[n!=null&&o("strong",{class:"to-who-name",children:[o(O,{seat:n}),"Your hand"]}),o(z,{kind:"to-coun\
t-of",tip:"In each round, everyone plays lambs until they have taken a board.",children:["Round ",t.round]}),o(z,{kind:"to-count-of",tip:"The deck fills the hands after each round. When it cannot, the\
 game ends.",children:[t.deck," in the deck"]}),o(z,{kind:"to-count-of",tip:"Each event turns over a chip, which says how many points it is worth. With the last chip, the game ends.",children:[t.chips,
" chips left"]})]})]})}function tn({scene:t,player:e}){let{name:a,score:r,totals:n,line:i,out:s}=e,l=o("div",{class:"to-totals",children:[t.boards.map(({trait:c,name:h},d)=>o(z,{kind:"to-trait",tip:`${a}\
 has ${n[d]} ${c}, which counts in ${h}.`,children:[o(tt,{place:d}),n[d]]})),o(z,{kind:w("to-cleric",s&&"out"),tip:`The ${t.cleric_name} of ${a} ${s?"is leading the lambs home, so that player rests un\
til the next round":"comes out when that player takes a board"}.`,children:[o(x,{name:"shepherd"}),s&&"rests"]})]});return o(vt,{player:e,beside:l,children:[o(z,{kind:"to-score",tip:`${a} has ${r} poi\
nts.`,children:[o(x,{name:"points"}),r]}),o("div",{class:"to-line",children:i.map(c=>o(Vt,{card:c}))})]})}function en({boards:t}){return o("div",{class:"to-legend","data-part":"legend","data-arrows":!0,
children:t.map(({trait:e,name:a},r)=>o(z,{kind:"to-trait",tip:`${e} is a trait. It counts when ${a} arrives.`,children:[o(tt,{place:r}),e]}))})}function on({odds:t}){return o(P,{children:[o(N,{header:t.
header,rows:t.rows}),o(H,{summary:"Why?",children:o("p",{class:"to-small",children:[t.note," ",t.why]})})]})}function be(t){let{scene:e}=t,a=rt(e.played,l=>da(e,l)),[r,n]=T(null),i=r?.moment===e.moment?
e.boards[r.place]:void 0,s=e.arrival&&o(ha,{...t,arrival:e.arrival})||i?.preview&&o(pa,{...t,board:i,preview:i.preview,onClose:()=>n(null)});return o(st,{...t,cover:Qr,kind:"to-event-boards",sheet:s,children:o(
"div",{class:"to-table",ref:a,children:[o("div",{class:"to-felt",children:[o("div",{class:"to-square",children:e.boards.map((l,c)=>o(Jr,{...t,board:l,place:c,onTake:()=>n({place:c,moment:e.moment})}))}),
o(Xr,{...t})]}),o("div",{class:"to-side",children:[o(en,{boards:e.boards}),o("div",{class:"to-players","data-arrows":!0,children:e.players.map(l=>o(tn,{scene:e,player:l}))}),o(it,{scene:e,pages:{Graph:o(
la,{...t}),Odds:e.odds&&o(on,{odds:e.odds})}})]})]})})}function W(t,e,a){let r=2*Math.PI*t/e,n=i=>`${(50+a*i).toFixed(2)}%`;return{left:n(Math.sin(r)),top:n(-Math.cos(r))}}function fa(t,e){return Math.cos(2*Math.PI*t/e)<0}function ua(t,e,a,r){return Array.
from({length:2*e+1},(n,i)=>({...W(t-e+i/2,a,r),marginTop:i%2?"-3%":"0"}))}var ma=130;function wt({places:t,...e}){return o("div",{class:"to-meadow",role:"group",style:`--card:${Math.min(16.5,152/t)}cqw`,...e})}function bt({place:t,places:e,radius:a,tip:r}){return o(z,{kind:"\
to-placed to-martin",tip:r,style:W(t,e,a),children:o(x,{name:"martin",kind:fa(t,e)&&"mirrored"})})}function kt(t,e,a,r,n){return A(t,ua(e,a,r,n),{duration:a*ma,easing:"linear"}),a*ma}var ke=t=>t==="do\
g"?"Guff":t;function lt({good:t,kind:e}){return o("span",{class:w("to-face",e),children:[o(x,{name:t}),o("span",{class:"to-name",children:ke(t)})]})}function Ot(){return o("span",{class:"to-back",children:o(
x,{name:"back"})})}function It({hut:t}){return o(z,{kind:"to-hut",tip:t.label,children:[o("div",{class:"to-roof"}),o("div",{class:"to-walls",children:t.slots.map(({kind:e,held:a})=>o("div",{class:w("to-slot",a&&"held"),
"data-kind":e,children:[o(x,{name:e}),ke(e),a&&o("span",{class:"to-tick",children:"\u2713"})]}))})]})}function Nt({built:t,needed:e}){return o(z,{kind:"to-built",tip:`${t} of ${e} huts built.`,children:[
Array.from({length:e},(a,r)=>o(x,{name:"hut",kind:r>=t&&"not-yet"})),`\xA0${t}/${e}`]})}var xe=19;function ga({last:t,martin:e,cards:a},r){let n=_=>r.querySelector(_),[i,s,l]=[n(`[data-place="${e}"]`),n(`[data-seat="${t?.seat}"]`),n(".to-stack")];if(!t||!i||!s||!l)return;let c=kt(n(".to-\
martin"),e,t.step,a.length,xe);if(A(i.querySelector(".shown"),mt,{delay:c,duration:200}),!t.refill)return;let h={opacity:1,translate:"0 0",scale:"1 1"},d={opacity:.4,translate:J(i,s),scale:"0.6 0.6"},
f={...h,translate:J(i,l),scale:"0.78 0.78"},u={...h,scale:"0 1"},p=[u,{...h,offset:.2},{...h,offset:.6},d],v=[f,{...h,offset:.4},{...h,offset:.8},u];A(n(".passing.taken"),p,{delay:c,duration:900,easing:"\
linear"}),A(n(".passing.refill"),v,{delay:c+700,duration:800,easing:"linear"});let M=t.built?[...s.querySelectorAll(".to-built .to-art:not(.not-yet)")].pop():s.querySelector(t.card==="dog"?".to-dogs":
`[data-kind="${t.card}"] .to-tick`);A(M,[{scale:0},{scale:1.4},{scale:1}],{delay:c+800,duration:300})}var an=[1,2,3,4,5,6,7,8,9,10];function va({scene:t,send:e,odds:a}){let{within:r,strategy:n}=a,i=a.chances.map((s,l)=>[l+1,s,t.answer?.hut?.[l]??"\u2026"]);return o(P,{children:[o(N,{header:["Move","A \
card now",a.hut_heading],rows:i}),o("div",{class:"to-row to-small",children:[o(Y,{label:"Turns ahead",options:an,value:r,onChange:s=>e({do:"look_ahead",within:s,strategy:n})}),o(Y,{label:"Then play",options:a.
strategies,value:n,onChange:s=>e({do:"look_ahead",within:r,strategy:s})})]}),o("p",{class:"to-small",children:a.basis}),a.has_rivals&&!t.problem&&o("p",{class:"to-small",children:t.answer?.wins??"Simu\
lating the rest of the game\u2026"}),t.problem&&o("p",{class:"to-error",children:t.problem}),o(H,{summary:"Why?",children:a.why.map(s=>o("p",{class:"to-small",children:s}))})]})}function wa({scene:t}){
let e=S(t.answer?.gap);if(e.current=t.answer?.gap??e.current,!e.current||t.ending)return null;let{rows:a,reasons:r}=e.current;return o(H,{summary:"Why are my own odds different?",children:[o(N,{header:[
"The hut within five turns","Exact"],rows:t.answer?a:a.map(([n])=>[n,"\u2026"])}),t.answer&&r.map(n=>o("p",{children:n}))]})}function ba({scene:t}){let e=t.answer?.review;return e?o(P,{children:[o("p",
{children:e.summary}),o("p",{class:"to-small",children:e.about}),o(N,{header:e.header,rows:e.rows})]}):o("p",{class:"to-small",children:t.problem||"Looking back over every move\u2026"})}function ka({scene:{
question:t},send:e}){G(()=>{t&&e({do:"work_out",question:t})},[t,e])}var rn=37.5,nn={title:"The goods circle",about:"Walk the mammoth, flip a card, and remember what you saw. Three goods build a hut.",art:["martin","berry","fish","hut","pot","arrowhead","dog"]};function sn({
card:t,place:e,...a}){let{cards:r,martin:n,moves:i,last:s}=a.scene,l=t.steps.find(c=>i.includes(c));return o("button",{type:"button",class:w("to-card to-placed",l!==void 0&&"reachable"),style:W(e,r.length,
rn),"aria-disabled":!l,"data-place":e,"data-tip":t.tip,"data-part":w("cards",l!==void 0&&"reach",e===n&&"martin-card"),"data-home":l===1?"":void 0,onClick:D(a,l),children:[o("span",{class:"to-unseen",
children:t.label}),o("span",{"aria-hidden":"true",children:[o(Ot,{}),t.remembered&&o(lt,{good:t.remembered,kind:"remembered"}),t.shown&&o(lt,{good:t.shown,kind:"shown"}),o("span",{class:"to-letter",children:t.
letter}),l&&o("span",{class:"to-badge",children:t.steps.join(",")}),l&&t.chance&&o("span",{class:"to-tag",children:t.chance}),e===n&&s?.refill&&o(P,{children:[o(lt,{good:s.refill,kind:"passing refill"}),
o(lt,{good:s.card,kind:"passing taken"})]})]})]})}function ln({player:t}){let e=t.dogs>0&&o(z,{kind:"to-dogs",tip:"Guff the dog counts as any one good.",children:[o(x,{name:"dog"}),"Guff",t.dogs>1&&` \
\xD7 ${t.dogs}`]}),a=o("div",{class:"to-row",children:[o(Nt,{built:t.built,needed:t.to_build}),e]});return o(vt,{player:t,beside:a,children:o(It,{hut:t.hut})})}function dn(t){let{steps:e,hint:a,moves:r}=t.
scene;return o("div",{class:"to-row to-steps",role:"group","aria-label":"Moves","data-arrows":!0,children:["Move Martin",e.map(n=>o(g,{kind:w("main to-step",a.includes(n)&&"hinted"),"aria-label":`Move\
 Martin ${n}`,off:!r.includes(n),onPress:D(t,n),children:n}))]})}function _e(t){let{scene:e,send:a}=t,r=rt(e.played,s=>ga(e,s));ka(t);let n=o(g,{off:!e.moves.length,onPress:()=>a({do:"hint"}),children:"\
Hint"}),i={Chain:e.chain&&o(Rt,{chain:e.chain,children:o(wa,{...t})}),Odds:e.odds&&o(va,{...t,odds:e.odds}),Review:e.ending&&e.question&&o(ba,{...t})};return o(st,{...t,cover:nn,kind:"to-goods-circle",
controls:n,verdict:e.answer?.review?.summary,onKey:s=>D(t,Number(s.key))(s),children:o("div",{class:"to-table",ref:r,children:[o(wt,{places:e.cards.length,"aria-label":"The circle of cards, clockwise",
"data-arrows":!0,children:[e.cards.map((s,l)=>o(sn,{...t,card:s,place:l},s.letter)),o(z,{kind:"to-card to-stack to-placed",tip:e.stack_label,part:"stack",style:W(0,1,0),children:[o(lt,{good:e.stack}),
o("span",{class:"to-tag",children:"stack"})]}),o(bt,{place:e.martin,places:e.cards.length,radius:xe,tip:"Martin the mammoth. Everyone moves him, clockwise, and turns over the card where he stops."})]}),
o("div",{class:"to-side",children:[!e.ending&&o(dn,{...t}),o("div",{class:w("to-players",e.players.length>2&&"crowded"),"data-arrows":!0,children:e.players.map(s=>o(ln,{player:s}))}),o(it,{scene:e,pages:i})]})]})})}var cn={title:"The board",about:"Choose who plays.",art:["points"]};function ye(t){let{scene:e}=t;return o(st,{...t,cover:cn,kind:"to-plain",children:o("div",{class:"to-table",children:[o("div",{class:"\
to-side",children:[o("pre",{children:e.text}),o("div",{class:"to-row","data-arrows":!0,children:e.moves.map(a=>o(g,{kind:"main",off:!1,onPress:D(t,a),children:a}))})]}),o("div",{class:"to-side",children:o(
it,{scene:e,pages:{}})})]})})}var pn={title:"The village",about:"Turn over forest tokens to walk round the village. Collect goods, and build your huts.",art:["dog","tree","tooth","hut","berry","post","martin"]},Me=39.5,hn={"constr\
uction site":"hut","trading post":"post"},fn={"construction site":"build","trading post":"trade"},xa=({name:t})=>o(x,{name:hn[t]??t});function un({token:t,...e}){let{moves:a,tokens:r,last:n}=e.scene,i=a.
includes(t.move),s=n?.swap.includes(r.indexOf(t)+1),l=t.up?"It stays up until someone visits the construction site.":"It hides a number to walk, or a space to go to.";return o("button",{type:"button",
class:w("to-token",t.up?"up":t.face&&"remembered",i&&"reachable",s&&"swapped"),"aria-disabled":!i,"data-key":t.move,"data-tip":`${t.label}. ${l}`,"data-part":n?.move===t.move?"last-token":void 0,"data\
-home":t.move===a[0]?"":void 0,onClick:D(e,t.move),children:[o("span",{class:"to-unseen",children:t.label}),o("span",{class:"to-token-face","aria-hidden":"true",children:[" ",t.face&&/\d/.test(t.face)?
o("strong",{children:t.face}):o(xa,{name:t.face??"tree"}),o("span",{class:"to-token-letter",children:t.letter})]})]})}function mn({choice:t,...e}){let{move:a,label:r,verb:n,art:i,card:s}=t,l=i.map(c=>o(
x,{name:c,kind:s&&"as-card"}));return o(g,{kind:i.length>0&&"main",off:!1,"data-key":a,"data-home":a===e.scene.moves[0]?"":void 0,onPress:D(e,a),children:[o("span",{class:"to-unseen",children:r}),o("s\
pan",{class:"to-choice-face","aria-hidden":"true",children:n==="trade"?["Give",l[0],"for",l[1]]:n==="build"?["Build",...l]:[...l,r]})]})}function gn(t){let{spaces:e,tokens:a,martin:r,players:n,odds:i,
choices:s,moves:l}=t.scene,c=s.length>0&&l.length>0,h=d=>W(d,e.length,Me);return o(wt,{places:e.length,"aria-label":"The ring of spaces, clockwise","data-arrows":!0,children:[e.map((d,f)=>o(z,{kind:"t\
o-space to-placed",part:"spaces",tip:d.label+(i?` Chance ${i.spaces[f]}.`:""),style:h(f),children:[o(xa,{name:d.name}),o("span",{class:"to-name",children:fn[d.name]??d.name}),o("span",{class:"to-stock",
children:d.empty?"none left":d.stock.map(u=>o(x,{name:u}))}),i&&o("span",{class:"to-tag",children:i.spaces[f]})]})),o("div",{class:"to-forest",role:"group","aria-label":"Forest tokens","data-part":"fo\
rest","data-arrows":!0,inert:c,children:a.map(d=>o(un,{...t,token:d},d.move))}),c&&o("div",{class:w("to-choices",s.length>7&&"many"),role:"group","aria-label":"Choices","data-part":"choices","data-arr\
ows":!0,children:s.map(d=>o(mn,{...t,choice:d},d.move))}),r!=null&&o(bt,{place:r,places:e.length,radius:Me,tip:"Martin the mammoth. Land on his space, and you may ride with him to any goods space."}),
n.map(({seat:d,name:f,space:u})=>o(z,{kind:`to-figure to-placed seat-${d}`,tip:`The figure of ${f}.`,style:h(u),children:o("span",{children:d+1})}))]})}function vn({player:t}){let{items:e,cards:a}=t;return o(
vt,{player:t,beside:o(Nt,{built:t.built,needed:t.to_build}),children:o(z,{kind:"to-things",tip:`${t.label}.`,children:[e.map(r=>o(x,{name:r,kind:`holds-${r}`})),a.map(r=>o(x,{name:r,kind:"as-card"})),
!e.length&&!a.length&&"no goods"]})})}function wn({odds:t,deck:e}){return o("div",{class:"to-small",children:[t.facts.map(a=>o("p",{children:a})),e>0&&o("p",{children:["The deck has ",e," cards."]}),o(
H,{summary:"Why?",children:t.why.map(a=>o("p",{children:a}))})]})}function bn({last:t,players:e,spaces:a},r){if(!t)return;let n=f=>r.querySelector(f),i=f=>kt(n(f),e[t.seat]?.space??0,t.steps,a.length,
Me),s=i(`.to-figure.seat-${t.seat}`),[l,c]=[r.querySelectorAll(".to-space")[e[t.seat]?.space??0],t.gained&&n(`[data-seat="${t.seat}"] .holds-${t.gained}`)];if(l&&c){let f={translate:J(c,l),scale:1.5,position:"\
relative",zIndex:10};A(c,[{...f,opacity:0},{...f,opacity:1,offset:.1},{translate:"0 0",scale:1}],{delay:s,duration:700})}t.move.startsWith("ride")&&i(".to-martin"),A(n(`.to-token[data-key="${t.move}"]`),
mt,{duration:200});let[h,d]=t.swap.map(f=>n(`[data-key="turn ${f}"]`));if(!(!h||!d))for(let[f,u]of[[h,J(h,d)],[d,J(d,h)]])A(f,[{translate:u,zIndex:5},{translate:"0 0",zIndex:5}],{delay:s+300,duration:900})}
function qe(t){let{scene:e}=t,a=rt(e.played,r=>bn(e,r));return o(st,{...t,cover:pn,kind:"to-village",children:o("div",{class:"to-table",ref:a,children:[o(gn,{...t}),o("div",{class:"to-side",children:[
o("div",{class:"to-huts",role:"group","aria-label":"Huts to build","data-part":"huts","data-arrows":!0,children:e.huts.map(r=>o(It,{hut:r}))}),o("div",{class:w("to-players",e.players.length>2&&"crowde\
d"),"data-arrows":!0,children:e.players.map(r=>o(vn,{player:r}))}),o(it,{scene:e,pages:{Odds:e.odds&&o(wn,{odds:e.odds,deck:e.deck})}})]})]})})}function kn({card:{letter:t,face:e,hit:a},onFlip:r}){let n=S(null);F(()=>{e&&A(n.current,mt,{duration:200})},[e]);let i=e?`${e}, ${a?"a hit":"a miss"}`:"face down";return o("button",{type:"button",class:"\
to-card",ref:n,"aria-label":`Card ${t}, ${i}`,onClick:s=>s.detail<2&&r(),children:[e?o(lt,{good:e,kind:a&&"hit"}):o(Ot,{}),e&&o("span",{class:"to-tag",children:a?"\u2713 hit":"\u2717 miss"})]})}function ze({
scene:t,send:e}){return o($,{kind:"to-flips",label:"Cards to flip",children:[o("p",{role:"status",children:["You want: ",t.wanted,". ",o("strong",{children:t.news})]}),o(L,{}),o("div",{class:"to-sprea\
d",children:t.cards.map((a,r)=>o(kn,{card:a,onFlip:()=>e({do:"flip",place:r})},a.letter))}),o("div",{class:"to-row",children:[o(g,{onPress:()=>e({do:"clear"}),children:"Start again"}),o("strong",{children:t.
count}),t.tries.map(a=>o("span",{class:"to-try",children:a.map(r=>r?"\u2713":"\u2717").join("")}))]})]})}function xn({scene:t,send:e}){let a=t.cards.map(({name:r,copies:n,most:i,colour:s})=>[r,o(Y,{unlabelled:!0,label:r,options:[...Array(i+1).keys()],value:n,onChange:l=>e({do:"change",card:r,copies:l,colour:s})}),
o(Y,{unlabelled:!0,label:`Colour of ${r}`,options:t.events,value:s,onChange:l=>e({do:"change",card:r,copies:n,colour:l})})]);return o("div",{class:"to-deck",children:[o(N,{header:["Card","Copies","Col\
our"],rows:a}),o(g,{onPress:()=>e({do:"clear"}),children:"Start again"})]})}function Pe(t){let{scene:e,send:a}=t,{behind:r,events:n}=e,i=e.rows.map(([s,...l],c)=>[s,...l.map((h,d)=>o(g,{"aria-label":`${s}\
 to ${n[d]}: ${h}`,"aria-pressed":c===e.chosen[0]&&d===e.chosen[1],onPress:()=>a({do:"choose",source:c,target:d}),children:h}))]);return o($,{kind:"to-explorer",label:"The deck graph",children:[o(xn,{
...t}),o("div",{class:"to-deck-graph",children:[o(L,{}),o(gt,{diagram:e.diagram,label:"Events and their arrows",chosen:e.chosen,onArrow:(s,l)=>a({do:"choose",source:s,target:l})}),o(H,{summary:"The nu\
mbers",children:o(N,{header:["From",...n],rows:i})}),o("p",{class:"to-small",children:e.findings}),o("div",{class:"to-behind",role:"status",children:[o("strong",{children:r?.title??"Click an arrow to \
see the cards behind it."}),r&&r.rows.length>0&&o(N,{header:r.header,rows:r.rows})]})]})]})}function Ce({scene:t,send:e}){return o($,{kind:"to-long-runs",label:"Long runs",children:[o("div",{class:"to-controls",children:[o(g,{kind:"main",onPress:()=>e({do:"more"}),children:t.button}),o(Q,{label:"\
Show the exact chance",value:t.comparing,onChange:a=>e({do:"compare",on:a})})]}),o(L,{}),o(K,{html:t.chart,kind:"to-chart"})]})}var[_n,_a]=[37.5,17],yn=[[1,"1 move"],[10,"10 moves"],[1e3,"1,000 moves"]];function Se({scene:t,send:e}){let a=t.cards.length,r=rt(t.moves,n=>kt(n.querySelector(".to-martin"),t.martin,t.step,a,_a));return o(
$,{kind:"to-walk",label:"Martin's walk",children:[o("p",{role:"status",children:t.news}),o(L,{}),o("div",{ref:r,children:o(wt,{places:a,"aria-label":"Landings on each card",children:[t.cards.map((n,i)=>o(
"div",{class:"to-card to-placed",role:"img","aria-label":n.label,style:W(i,a,_n),children:[o("span",{class:"to-face",children:[o("span",{class:"to-fill",style:{height:`${n.fill*100}%`}}),o("span",{class:"\
to-number",children:i+1})]}),o("span",{class:"to-tag",children:n.visits})]})),o(bt,{place:t.martin,places:a,radius:_a,tip:"Martin the mammoth"})]})}),o("div",{class:"to-controls",children:[yn.map(([n,
i])=>o(g,{kind:"main",onPress:()=>e({do:"walk",times:n}),children:i})),o(g,{onPress:()=>e({do:"clear"}),children:"Start again"})]}),o("div",{class:"to-controls",role:"group","aria-label":"Steps that M\
artin may take",children:["Steps that Martin may take:",t.allowed.map((n,i)=>o(Q,{label:`${i+1}`,value:n,onChange:s=>e({do:"allow",step:i+1,on:s})}))]})]})}function Te({scene:t,send:e}){let a=r=>e({do:"play",strategy:r});return o($,{kind:"to-rule-sliders",label:t.title,children:[o("div",{class:"to-controls",children:[t.sliders.map(({rule:r,...n})=>o(he,{
...n,onChange:i=>e({do:"slide",rule:r,value:i})},r)),t.strategies.length>0&&o(P,{children:[o(Y,{label:"Both play",options:t.strategies,value:t.strategy,onChange:a}),o(g,{kind:"main",onPress:()=>a(t.strategy),
children:"Play new games"})]})]}),o(L,{otherwise:t.problem}),o(K,{html:t.result,kind:w("to-chart",t.problem&&"to-stale")})]})}function Be({scene:t,send:e}){return o($,{kind:"to-sampler",label:"Simulation",children:[o("div",{class:"to-controls",children:[t.buttons.map((a,r)=>o(g,{kind:"main",onPress:()=>e({do:"more",button:r}),
children:a})),o(g,{onPress:()=>e({do:"clear"}),children:"Start again"}),t.comparing!=null&&o(Q,{label:"Show the exact chances",value:t.comparing,onChange:a=>e({do:"compare",on:a})})]}),o(L,{}),o(K,{html:t.
chart,kind:"to-chart"})]})}function ya({scene:t,send:e,row:a}){return o("div",{class:"to-taps",role:"group","aria-label":a==="results"?"Results":"Predictions",children:t.outcomes.map((r,n)=>{let i=t[a][n];return o(g,{kind:a==="\
results"&&"main","aria-label":`${r}: ${i} so far`,onPress:()=>e({do:"tap",row:a,place:n}),children:[r,o("small",{children:i?`\xD7 ${i}`:"\xA0"})]})})})}function Ee(t){let{scene:e,send:a}=t,r=yt("paste");
return o($,{kind:"to-panel to-grid",label:"The class's tally",children:[o("p",{class:"to-heading",children:e.simulated?"A simulated class, not real results":"The class's tally"}),o("p",{children:e.question}),
o(H,{summary:"Predictions first",children:o(ya,{...t,row:"predictions"})}),o(ya,{...t,row:"results"}),o("div",{class:"to-row",children:[o(g,{onPress:()=>a({do:"undo"}),children:"Undo"}),o(g,{"aria-pre\
ssed":e.comparing,onPress:()=>a({do:"compare",on:!e.comparing}),children:"Compare with the exact chances"}),o(g,{onPress:()=>a({do:"simulate"}),children:"Alone? Simulate a class"})]}),o(H,{summary:"Pa\
ste results",children:[o(Mt,{box:r,rows:3,children:"A list, or a column from a spreadsheet"}),o(g,{onPress:n=>n.detail<2&&a({do:"paste",text:r.text}),children:"Add these"})]}),o(L,{}),o(K,{html:e.chart}),
o("p",{role:"status",children:`${e.notice} ${e.verdict}`.trim()})]})}var Mn={"preact/hooks":ne,"preact/jsx-runtime":de,"tableodds-widgets":fe},qn={"tableodds_widgets.boards.event_boards.board":be,"tableodds_widgets.boards.goods_circle.board":_e,"tableodds_widgets.board\
s.plain.board":ye,"tableodds_widgets.boards.village.board":qe,"tableodds_widgets.explorers.card_flips":ze,"tableodds_widgets.explorers.deck_graph":Pe,"tableodds_widgets.explorers.long_runs":Ce,"tableo\
dds_widgets.explorers.martins_walk":Se,"tableodds_widgets.explorers.rule_sliders":Te,"tableodds_widgets.explorers.sampler":Be,"tableodds_widgets.explorers.tally_grid":Ee};
return module.exports}
