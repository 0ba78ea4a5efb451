export default function(require){const module={};
"use strict";var Se=Object.defineProperty;var hn=Object.getOwnPropertyDescriptor;var un=Object.getOwnPropertyNames;var fn=Object.prototype.hasOwnProperty;var Yt=(t,o)=>{for(var a in o)Se(t,a,{get:o[a],enumerable:!0})},mn=(t,o,a,r)=>{if(o&&typeof o=="object"||typeof o=="function")for(let n of un(o))!fn.call(t,n)&&n!==a&&Se(t,n,{get:()=>o[n],enumerable:!(r=
hn(o,n))||r.enumerable});return t};var gn=t=>mn(Se({},"__esModule",{value:!0}),t);var Cl={};Yt(Cl,{mount:()=>Ne,shared:()=>zl,views:()=>Sl});module.exports=gn(Cl);var S,Do,vn,gt,Ce,ae,Oo,Xt,jo,Be,Te,Wo,Dt=Symbol.for("pv"),re={},ne=[],bn=/^m(i|n|o|s|text|space)$/,Io=Array.isArray,Vo=ne.slice,Mt=Object.assign;function _t(t){t&&t.parentNode&&t.remove()}function te(t,o,a,r,n){var i={type:t,props:o,key:a,ref:r,__k:null,__:null,__b:0,__e:null,__c:null,constructor:Dt,__v:n||++Do,__i:-1,__u:0};return!n&&S.vnode&&S.vnode(i),i}function y(t){return t.children}function ee(t,o){this.props=t,this.context=o,this.__g=0}function Pt(t,o){if(o!=null){for(var a;o<t.__k.length;o++)if((a=t.__k[o])&&a.__e)return a.__e;if(typeof t.type!=
"function"||t.props.__P)return null}return t.__&&Pt(t.__,t.__i+1)}function $e(t){(8&t.__g||(t.__g|=8,gt.push(t),ae++))&&Ce==S.debounceRendering||((Ce=S.debounceRendering)||queueMicrotask)(Go)}function Go(){
try{for(var t,o,a,r,n,i,s,l=1;gt.length;)if(S.__k&&S.__k(),gt.length>l&&gt.sort(Oo),t=gt.shift(),l=gt.length,t&&8&t.__g&&(n=t.__P)&&(r=(o=t.__v).__e,i=[],s=[],(a=Mt({constructor:Dt},o)).__v=o.__v+1,S.
vnode&&S.vnode(a),Ee(n,a,o,t.__n,n.namespaceURI,32&o.__u?[r]:null,i,r||Pt(o),32&o.__u,s),a.__v=o.__v,a.__.__k[a.__i]=a,Ko(i,a,s),o.__=o.__e=null,a.__e!=r))for(;(a=a.__)&&a.__c&&!a.props.__P;)a.__e=null,
a.__k.some(function(c){return c&&(a.__e=c.__e)})}finally{(ae=gt.length)&&(Ce||queueMicrotask)(Go)}}function No(t,o,a,r,n,i,s,l,c,p,d){var u,f,h,m,k,w,x,_=r.__k||ne;for(Io(o)||(o=[o]),c=wn(a,o,_,c,w=o.
length),u=0;u<w;u++)(h=a.__k[u])!=null&&(f=~h.__i&&_[h.__i]||re,h.__i=u,x=Ee(t,h,f,n,i,s,l,c,p,d),m=h.__e,(f.ref!=h.ref||8&f.__u)&&(f.ref&&Ae(f.ref,null,h,f),h.ref&&d.push(h.ref,h.__c||m,h)),k=k||m,!(4&
h.__u)||h.__v&&c&&c==f.__e&&typeof h.type=="function"?typeof h.type=="function"&&x!==void 0?c=x:m&&(c=m.nextSibling):c=Uo(h,c,t,!f.__v),f.__&&(f.__=f.__e=null),h.__u&=-21);return a.__e=k,c}function wn(t,o,a,r,n){
var i,s,l,c,p,d,u,f,h,m=a.length,k=m,w=0,x=0,_=t.__k=Array(n);for(i=0;i<n;i++)(s=o[i])!=null&&typeof s!="boolean"&&typeof s!="function"?(typeof s!="object"||s.constructor===String?s=_[i]=te(null,s):Io(
s)?s=_[i]=te(y,{children:s}):s.constructor===Dt&&s.__b?s=_[i]=te(s.type,s.props,s.key,s.ref,s.__v):_[i]=s,c=i+w,s.__=t,s.__b=t.__b+1,l=null,~(p=s.__i=xn(s,a,c,k))&&(k--,(l=a[p])&&(l.__u|=2)),l&&l.__v?
(s.__u|=16,p==c-1?w--:p==c+1?w++:p!=c&&(p>c?w--:w++,x=1)):(~p||(n>m?w--:n<m&&w++),typeof s.type!="function"&&(s.__u|=4))):_[i]=null;if(x){for(d=[],u=[],i=0;i<n;i++)if((s=_[i])&&16&s.__u){for(w=0,f=d.length;w<
f;)d[h=w+f>>1]<s.__i?w=h+1:f=h;d[w]=s.__i,u[i]=w+1}for(w=d.length;i--;)u[i]&&(u[i]==w?w--:_[i].__u|=4)}if(k)for(i=0;i<m;i++)!(l=a[i])||2&l.__u||(l.__e==r&&(r=Pt(l)),Le(l,l));return r}function Uo(t,o,a,r){
var n,i,s,l,c;if(typeof t.type=="function"){if(t.props.__P)return o;if(n=t.__k)for(i=0;i<n.length;i++)(s=n[i])&&(s.__=t,o=Uo(s,o,a,!1));return o}for(o&&!o.parentNode&&(o=Pt(t))&&!o.parentNode&&(o=null),
l=t.__e,c=o;c&&c.nodeType==8;)c=c.nextSibling;for(l!=c&&(!r&&a.moveBefore&&l.parentNode?a.moveBefore(l,o):a.insertBefore(l,o||null)),o=l;(o=o&&o.nextSibling)&&o.nodeType==8&&!o.data.startsWith("$s");)
;return o}function xn(t,o,a,r){var n,i=t.key,s=t.type,l=o[a],c=l&&!(2&l.__u);if(l===null&&i==null||c&&i==l.key&&s==l.type)return a;if(r>(c?1:0)){for(n=a-1;n>=0;n--)if((l=o[n])&&!(2&l.__u)&&i==l.key&&s==l.type)return n;
for(n=a+1;n<o.length;n++)if((l=o[n])&&!(2&l.__u)&&i==l.key&&s==l.type)return n}return-1}function Ro(t,o,a){a==null&&(a=""),o[0]=="-"?t.setProperty(o,a):t[o]=a}function Jt(t,o,a,r,n){var i,s;if(o=="sty\
le")if(typeof a=="string")t.style.cssText=a;else{if(typeof r=="string"&&(t.style.cssText=r=""),r)for(o in r)a&&o in a||Ro(t.style,o);if(a)for(o in a)r&&a[o]===r[o]||Ro(t.style,o,a[o])}else if(o[0]=="o"&&
o[1]=="n")typeof a!="function"&&(a=null),(t.__e||(t.__e={}))[o]=a,a&&typeof r=="function"||(s=Te[o]||(Te[o]=kn(o)),(t.__a||(t.__a={}))[o]=Be,i=o!=(o=o.replace(jo,"$1")),(o=o.slice(2))[0]<"a"&&(o=o.toLowerCase()),
a?t.addEventListener(o,s,i):t.removeEventListener(o,s,i));else{if(n=="http://www.w3.org/2000/svg")o=o.replace(/xlink(H|:h)/,"h").replace(/sName$/,"s");else if(o!="width"&&o!="height"&&o!="href"&&o!="l\
ist"&&o!="form"&&o!="tabIndex"&&o!="download"&&o!="rowSpan"&&o!="colSpan"&&o!="role"&&o!="popover"&&o in t)try{return void(t[o]=a??"")}catch{}if(typeof a=="function")return;a==null||a===!1&&o[4]!="-"?
t.removeAttribute(o):t.setAttribute(o,o=="popover"&&a==1?"":a)}}function kn(t){return function(o){var a=this.__e;if(a){if(a=a[t],o[Xt]==null)o[Xt]=Be++;else if(o[Xt]<this.__a[t])return;return a(S.event?
S.event(o):o)}}}function Ee(t,o,a,r,n,i,s,l,c,p){var d,u,f,h,m,k,w,x,_,q,b,z,U,W,N,yt,Q,I,it=o.type;if(o.constructor!==Dt)return null;128&a.__u&&(c=32&a.__u,d=a.__c.__z)&&(o.__u|=c,u=i=[],d.nodeType==
8?l=oe(d,i):i.push(d),l=i[0]||l),(d=S.__b)&&d(o);t:if(typeof it=="function"){f=s.length;try{if(x=o.props,_=(d=it.prototype)&&d.render,q=(d=it.contextType)&&r[d.__c],b=d?q?q.props.value:d.__:r,(h=a.__c)?
(o.__c=h,2&h.__g&&(h.__g|=1)):(_?o.__c=h=new it(x,b):(o.__c=h=new ee(x,b),h.constructor=it,h.render=_n),q&&q.sub(h),h.state||(h.state={}),h.__n=r,h.__g|=8,h.__h=[],h.__k=[]),_&&(h.__s||(h.__s=h.state),
it.getDerivedStateFromProps&&(h.__s==h.state&&(h.__s=Mt({},h.__s)),Mt(h.__s,it.getDerivedStateFromProps(x,h.__s)))),m=h.props,k=h.state,h.__v=o,a.__c){if(x!==m&&_&&!it.getDerivedStateFromProps&&h.componentWillReceiveProps&&
h.componentWillReceiveProps(x,b),o.__v==a.__v&&!(8&h.__g)||!(4&h.__g)&&h.shouldComponentUpdate&&h.shouldComponentUpdate(x,h.__s,b)===!1){o.__v!=a.__v&&(h.props=x,h.state=h.__s,h.__g&=-9),o.__e=a.__e,o.
__k=a.__k,o.__k.some(function(Z){Z&&(Z.__=o)}),ne.push.apply(h.__h,h.__k),h.__k=[],h.__h.length&&s.push(h),l=Pt(a);break t}h.componentWillUpdate&&h.componentWillUpdate(x,h.__s,b),_&&h.componentDidUpdate&&
h.__h.push(function(){h.componentDidUpdate(m,k,w)})}else _&&!it.getDerivedStateFromProps&&h.componentWillMount&&h.componentWillMount(),_&&h.componentDidMount&&h.__h.push(h.componentDidMount);h.context=
b,h.props=x,h.__P=t,h.__g&=-5,z=S.__r,U=_?1:25;do h.__g&=-9,z&&z(o),d=h.render(h.props,h.state=h.__s,h.context);while(8&h.__g&&--U);_&&(ne.push.apply(h.__h,h.__k),h.__k=[]),h.state=h.__s,h.getChildContext&&
(r=Mt({},r,h.getChildContext())),_&&a.__c&&h.getSnapshotBeforeUpdate&&(w=h.getSnapshotBeforeUpdate(m,k)),W=d&&d.type===y&&d.key==null?d.props.children:d,x.__P&&(d=l,n=(t=x.__P).namespaceURI,c=i=null,a.
props&&a.props.__P!=t&&(a.__k.some(function(Z){Z&&Le(Z,Z)}),a.__k=null),l=a.__k&&Pt(a,0)),l=No(t,W,o,a,r,n,i,s,l,c,p),x.__P&&(o.__e=null,l=d),o.__u&=-161,u&&u.some(_t),h.__h.length&&s.push(h),1&h.__g&&
(h.__g&=-4)}catch(Z){if(s.length=f,o.__v=null,c||i)if(Z&&Z.then){if(o.__u|=128|c,i){for(~(Q=i.indexOf(l||void 0))||(Q=i.length);(I=i[Q-1])&&I.nodeType==8;)Q--;for(;Q<i.length;Q++)if(I=i[Q])if(i[Q]=null,
N){if(I==yt)break}else{if(I.nodeType!=8)break;I.data.startsWith("$s")&&(yt=oe(N=I))}}if(!N){for(;l&&l.nodeType==8&&l.nextSibling;)l=l.nextSibling;N=l}(d=oe(N=o.__c.__z||(o.__c.__z=N)))?(o.__e=N,l=d):o.
__e=l,l=l&&l.nextSibling}else i&&i.some(_t);else o.__e=a.__e;o.__k||(o.__k=a.__k||[]),o.__k.some(function(Fo){Fo&&(Fo.__=o)}),Z&&Z.then||Zo(o),(d=a.__c)&&d.__v!=o&&((o.__c=d).__v=o),S.__e(Z,o,a)}}else
l=o.__e=yn(a.__e,o,a,r,n,i,s,c,p,t);return(d=S.diffed)&&d(o),l}function oe(t,o){if(t&&t.nodeType==8&&t.data.startsWith("$s"))for(var a=1;t=t.nextSibling;){if(t.nodeType==8){if(t.data.startsWith("$s"))
a++;else if(t.data.startsWith("/$s")&&!--a)return t}o&&o.push(t)}}function Zo(t){t&&(t.__c&&(t.__c.__g|=4),t.__k&&t.__k.some(Zo))}function Ko(t,o,a){for(var r=0;r<a.length;)Ae(a[r++],a[r++],a[r++]);S.
__c&&S.__c(o,t),t.some(function(n){try{t=n.__h,n.__h=[],t.some(function(i){i.call(n)})}catch(i){S.__e(i,n.__v)}})}function yn(t,o,a,r,n,i,s,l,c,p){var d,u,f,h,m,k,w,x,_=a.props||re,q=o.props,b=o.type;
if(b=="svg"?n="http://www.w3.org/2000/svg":b=="math"?n="http://www.w3.org/1998/Math/MathML":n||(n="http://www.w3.org/1999/xhtml"),i){for(d=0;d<i.length;d++)if((m=i[d])&&(b?m.localName==b:m.nodeType==3)){
t=m,i[d]=null;break}}if(!t){if(x=p.ownerDocument||document,!b)return x.createTextNode(q);t=x.createElementNS(n,b,q.is?q:p),l&&(S.__m&&S.__m(o,i),l=!1),i=null}if(b){if(p=b=="template"&&t.content||t,i=b==
"textarea"&&q.defaultValue!=null?null:i&&Vo.call(p.childNodes),!l&&i)for(_={},d=0;d<t.attributes.length;d++)_[(m=t.attributes[d]).name]=m.value;for(d in _)m=_[d],d=="dangerouslySetInnerHTML"?f=m:d=="c\
hildren"||d in q||d=="value"&&"defaultValue"in q||d=="checked"&&"defaultChecked"in q||Jt(t,d,null,m,n);for(d in q)m=q[d],d=="children"?h=m:d=="dangerouslySetInnerHTML"?u=m:d=="value"?k=m:d=="checked"?
w=m:l&&typeof m!="function"||_[d]===m||Jt(t,d,m,_[d],n);u?(l||f&&(u.__html==f.__html||u.__html==t.innerHTML)||(t.innerHTML=u.__html),o.__k=[]):(f&&(t.textContent=""),(b=="foreignObject"||n=="http://ww\
w.w3.org/1998/Math/MathML"&&bn.test(b))&&(n="http://www.w3.org/1999/xhtml"),No(p,h,o,a,r,n,i,s,i?i[0]:a.__k&&Pt(a,0),l,c),i&&i.some(_t)),l&&b!="textarea"||(d="value",b=="progress"&&k==null?t.removeAttribute(
d):k==null||k===t[d]&&(b!="progress"||k)||Jt(t,d,k,_[d],n),d="checked",w!=null&&w!=t[d]&&Jt(t,d,w,_[d],n))}else _===q||l&&t.data==q||(t.data=q);return t}function Ae(t,o,a,r){try{typeof t=="function"?o?
o.__x=t(o)||1:r&&(r=r.__c||r.__e)&&(o=r.__x)&&(r.__x=null,typeof o=="function"?o():t(null)):t.current=o}catch(n){S.__e(n,a)}}function Le(t,o,a){var r,n,i,s;if(S.unmount&&S.unmount(t),!(r=t.ref)||r.current&&
r.current!=t.__e||Ae(r,null,o,t),r=t.__c){if(r.componentWillUnmount)try{r.componentWillUnmount()}catch(l){S.__e(l,o)}r.__P=r.__n=null}if(r=t.__k)for(s=0;s<r.length;s++)r[s]&&Le(r[s],o,typeof t.type!="\
function"||a&&!t.props.__P);a||((r=t.__c)&&(r=r.__z)&&(n=oe(r,i=[]))&&(r==t.__e&&i.some(_t),_t(n),_t(r)),_t(t.__e)),t.__e=t.__c=t.__=null}function _n(t,o,a){return this.constructor(t,a)}function He(t,o){
var a,r,n,i;S.__&&S.__(t,o),o.nodeType==9&&(o=o.documentElement),r=(a=t&&32&t.__u)?null:o.__k,o.__k=te(y,{children:[t]}),n=[],i=[],Ee(o,o.__k,r||re,re,o.namespaceURI,r?null:o.firstChild?Vo.call(o.childNodes):
null,n,r?r.__e:o.firstChild,a,i),Ko(n,o.__k,i),o.__k.props.children=null}function Qo(t){function o(a){var r,n;return this.getChildContext||(r=new Set,(n={})[o.__c]=this,this.getChildContext=function(){return n},this.shouldComponentUpdate=function(i){this.props.value!=i.value&&
r.forEach(function(s){s.__g|=4,$e(s)})},this.sub=function(i){r.add(i);var s=i.componentWillUnmount;i.componentWillUnmount=function(){r.delete(i),s&&s.call(i)}}),a.children}return o.__c="__cC"+Wo++,o.__=
t,o.Provider=(o.Consumer=function(a,r){return a.children(r)}).contextType=o,o}S={__e:function(t,o,a,r){for(var n,i,s;o=o.__;)if((n=o.__c)&&(o=n.__v)&&!(1&n.__g)){n.__g|=4;try{if((s=(i=n.constructor)&&i.getDerivedStateFromError)&&n.setState(i.getDerivedStateFromError(t)),n.componentDidCatch&&
(n.componentDidCatch(t,r||{}),s=1),s&&8&n.__g)return void(n.__g|=2)}catch(l){t=l}}throw ae=0,t}},Do=0,vn=function(t){return t!=null&&t.constructor===Dt},ee.prototype.setState=function(t,o){var a=this.
__s;a&&a!=this.state||(a=this.__s=Mt({},this.state)),typeof t=="function"&&(t=t(Mt({},a),this.props)),t&&(Mt(a,t),this.__v&&(o&&this.__k.push(o),$e(this)))},ee.prototype.forceUpdate=function(t){this.__v&&
(this.__g|=4,t&&this.__h.push(t),$e(this))},ee.prototype.render=y,gt=[],ae=0,Oo=function(t,o){return t.__v.__b-o.__v.__b},Xt=Symbol(),jo=/(PointerCapture)$|Capture$/i,Be=0,Te={},Wo=0;var We={};Yt(We,{useCallback:()=>Pn,useContext:()=>Oe,useDebugValue:()=>qn,useEffect:()=>$,useErrorBoundary:()=>zn,useId:()=>Sn,useImperativeHandle:()=>Mn,useLayoutEffect:()=>F,useMemo:()=>De,useReducer:()=>ia,
useRef:()=>P,useState:()=>C});var ra,R,Yo,Fe=Object.is,Ct=0,na=[],ie=[],H=S,Jo=H.__r,Xo=H.diffed,ta=H.__c,ea=H.unmount;function qt(t){var o=ra++;H.__h&&H.__h(R,o,Ct||t),Ct=0;var a=R.__H||(R.__H={__:[],__h:[]});return a.__[o]||(a.__[o]=
{})}function C(t){return Ct=1,ia(la,t)}function ia(t,o,a){var r,n=qt(2);return n.t=t,n.__c||(n.__=[a?a(o):la(void 0,o),function(i){var s=(n.__N||n.__)[0],l=n.t(s,i);Fe(s,l)||(n.__N=[l,n.__[1]],n.__c.setState(
{}))}],n.__c=R,R.__f||(R.__f=!0,R.shouldComponentUpdate=(r=R.shouldComponentUpdate,function(i,s,l){var c=this.__H;if(!c)return!0;var p=!1,d=this.props!=i;if(c.__.some(function(f){f.__N&&(p=!0,Fe(f.__[0],
f.__N[0])||(d=!0))}),r){var u=r.call(this,i,s,l);return p?u||d:u}return!p||d}))),n.__}function $(t,o){var a=qt(3);!H.__s&&je(a.__H,o)&&(a.__P=!0,a.__=t,a.u=o,R.__H.__h.push(a))}function F(t,o){var a=qt(
4);!H.__s&&je(a.__H,o)&&(a.__P=!1,a.__=t,a.u=o,R.__h.push(a))}function P(t){return Ct=5,De(function(){return{current:t}},[])}function Mn(t,o,a){Ct=6,F(function(){if(typeof t=="function"){var r=t(o());
return function(){t(null),typeof r=="function"&&r()}}if(t)return t.current=o(),function(){return t.current=null}},a==null?a:a.concat(t))}function De(t,o){var a=qt(7);return je(a.__H,o)&&(a.__=t(),a.__H=
o),a.__}function Pn(t,o){return Ct=8,De(function(){return t},o)}function Oe(t){var o=R.context[t.__c],a=qt(9);return a.c=t,o?(a.__==null&&(a.__=!0,o.sub(R)),o.props.value):t.__}function qn(t,o){H.useDebugValue&&
H.useDebugValue(o?o(t):t)}function zn(t){var o=qt(10),a=C();return o.__=t,R.componentDidCatch||(R.componentDidCatch=function(r,n){o.__&&o.__(r,n),a[1](r)}),[a[0],function(){return a[1]()}]}function Sn(){
for(var t=qt(11),o=R.__v;!t.__;){var a=o.__c||o,r=a.__m||!o.__&&(a.__m=["P0",0]);r&&(t.__=r[0]+"-"+r[1]++),o=o.__}return t.__}function sa(t){for(var o,a=[],r=function(){try{Ot(o)}catch(n){t?H.__e(n,{__:(o=
o.__P)&&o.__v}):(o.__c=function(){throw n},a.push(o))}};o=ie.shift();)r();ie=a}function Cn(){var t;do for(sa(1);t=na.shift();){var o=t.__H;if(t.__P&&o)try{o.__h.some(Ot),o.__h.some(Re),o.__h=[]}catch(a){
o.__h=[],H.__e(a,t.__v)}}while(ie.length)}H.__k=sa,H.__r=function(t){Jo&&Jo(t);var o=t.__c,a=o.__H;a&&(R==o?o.__h=[]:(a.__h.some(Ot),a.__h.some(Re)),a.__h=[],a.__.some(function(r){r.__N&&(r.__=r.__N),
r.u=r.__N=void 0})),R=o,ra=0},H.diffed=function(t){Xo&&Xo(t);var o=t.__c;o&&o.__H&&(o.__H.__h.length&&aa(na.push(o)),o.__H.__.some(function(a){a.u&&(a.__H=a.u)})),R=null},H.__c=function(t,o){o.some(function(a){
try{a.__h.some(Ot),a.__h=a.__h.filter(function(r){return!r.__||Re(r)})}catch(r){a.__h=[function(){throw r}]}}),ta&&ta(t,o)},H.unmount=function(t){ea&&ea(t);var o,a,r=t.__c;r&&r.__H&&(r.__H.__.some(function(n){
try{if(n.__P&&n.__c){if(a===void 0){for(a=t.__;a&&(!a.__c||!a.__c.__P);)a=a.__;a=a&&a.__c}n.__P=a,aa(ie.push(n))}else Ot(n)}catch(i){o=i}}),r.__H=void 0,o&&H.__e(o,r.__v))};var oa=typeof requestAnimationFrame==
"function";function Tn(t){var o=function(){clearTimeout(a),oa&&cancelAnimationFrame(r),setTimeout(t)},a=setTimeout(o,35),r=oa&&requestAnimationFrame(o)}function aa(t){t!=1&&Yo==H.requestAnimationFrame||
((Yo=H.requestAnimationFrame)||Tn)(Cn)}function Ot(t){var o=t.__c;typeof o=="function"&&(t.__c=void 0,o())}function Re(t){t.__c=t.__()}function je(t,o){return!t||t.length!=o.length||o.some(function(a,r){
return!Fe(a,t[r])})}function la(t,o){return typeof o=="function"?o(t):o}var $n=/\.(json|csv|txt)$/i;var Bn=t=>!isSecureContext&&navigator.userAgent.includes("Chrome/")&&!$n.test(t),En=`onmessage = ({ data: { blob, name } }) =>
  Object.assign(document.createElement("a"), { href: URL.createObjectURL(blob), download: name }).click();`;function da(t,o){if(Bn(o)){An(t,o);return}let a=document.createElement("a");Object.assign(a,
{href:URL.createObjectURL(t),download:o}).click(),setTimeout(()=>URL.revokeObjectURL(a.href),6e5)}function An(t,o){let a=document.createElement("iframe"),r=document.querySelector("script[nonce]")?.nonce??
"";a.sandbox.add("allow-scripts","allow-downloads"),a.hidden=!0,a.srcdoc=`<script nonce="${r}">${En}<\/script>`,a.onload=()=>a.contentWindow?.postMessage({blob:t,name:o},"*"),document.body.append(a),setTimeout(
()=>a.remove(),6e5)}function Ie({name:t,text:o,is_base64:a}){let r=a?Uint8Array.from(atob(o),n=>n.charCodeAt(0)):o;da(new Blob([r]),t)}function ca(t){return btoa(Array.from(t,o=>String.fromCharCode(o)).join(""))}async function jt(t,o){
let a=new Uint8Array(await t.slice(0,o+1).arrayBuffer());return{name:t.name,base64:ca(a)}}function Ln(t,o){let a=[],r=-1;for(let n of t)n.base64.length>r&&(a.push([]),r=o),a.at(-1)?.push(n),r-=n.base64.
length;return a}var se=class{#t;#a=`${Math.random().toString(36).slice(2)} `;#o=new Map;#e=new Set;#r;#n=0;#i=0;constructor(o){this.#t=o}get busy(){return this.#i<this.#n}owns(o){return o.startsWith(this.#a)}update(){
let o=this.#t.get("_answered");this.owns(o)&&(this.#i=Number(o.slice(this.#a.length))),!this.busy&&!this.#e.size&&this.#o.clear()}send(o){this.flush(),this.#s(o)}text(o){return this.#o.get(o)??this.#t.
get("_boxes").typed[o]}longest(o){return this.#t.get("_boxes").longest[o]}write(o,a){this.#o.set(o,a),this.#e.add(o),this.#r??=setTimeout(()=>this.flush(),300)}catchUp(){if(Object.keys(this.#t.get("_b\
oxes").longest).length)try{this.#t.send({do:"catch_up"})}catch{}}flush(){let o=this.#e.size>0;clearTimeout(this.#r),this.#r=void 0;for(let a of this.#e)this.#s({do:"write",box:a,text:this.#o.get(a)});
return this.#e.clear(),o}#s(o){this.#n+=1,this.#t.send({...o,ticket:`${this.#a}${this.#n}`})}};var Ge={};Yt(Ge,{Fragment:()=>y,jsx:()=>e,jsxAttr:()=>jn,jsxDEV:()=>e,jsxEscape:()=>ua,jsxTemplate:()=>Dn,jsxs:()=>e});var Hn=/["&<]/;function Ve(t){if(!t.length||!Hn.test(t))return t;for(var o=0,a=0,r="",n="";a<t.length;a++){switch(t.charCodeAt(a)){case 34:n="&quot;";break;case 38:n="&amp;";break;case 60:n="&lt;";break;default:
continue}a!=o&&(r+=t.slice(o,a)),r+=n,o=a+1}return a!=o&&(r+=t.slice(o,a)),r}var ha=Symbol.for("pv"),Fn=0,Rn=Array.isArray;function e(t,o,a,r,n,i){o||(o={});var s,l,c=o;if("ref"in c&&typeof t!="functi\
on")for(l in c={},o)l=="ref"?s=o[l]:c[l]=o[l];var p={type:t,props:c,key:a,ref:s,__k:null,__:null,__b:0,__e:null,__c:null,constructor:ha,__v:--Fn,__i:-1,__u:0};return(n||i)&&(p.__source=n,p.__self=i),S.
vnode&&S.vnode(p),p}function Dn(t){var o=e(y,{tpl:t,exprs:[].slice.call(arguments,1)});return o.key=o.__v,o}var pa={},On=/[A-Z]/g;function jn(t,o){if(S.attr){var a=S.attr(t,o);if(typeof a=="string")return a}
if(o=(function(s){return s!=null&&typeof s=="object"&&typeof s.valueOf=="function"?s.valueOf():s})(o),t=="ref"||t=="key")return"";if(t=="style"&&typeof o=="object"){var r="";for(var n in o){var i=o[n];
i!=null&&i!==""&&(r=r+(n[0]=="-"?n:pa[n]||(pa[n]=n.replace(On,"-$&").toLowerCase()))+":"+i+";")}return t+'="'+Ve(r)+'"'}return o==null||o===!1||typeof o=="function"||typeof o=="object"?"":o===!0?t:t+'\
="'+Ve(""+o)+'"'}function ua(t){if(t==null||typeof t=="boolean"||typeof t=="function")return null;if(typeof t=="object"){if(t.constructor===ha)return t;if(Rn(t)){for(var o=0;o<t.length;o++)t[o]=ua(t[o]);
return t}}return Ve(""+t)}var Wn=300,fa=Qo(null);function G(){let t=Oe(fa);if(!t)throw new Error("A control was drawn outside any widget.");return t}function Ne(t,o,a){let r=new se(t),n=c=>r.send(c),i=()=>r.flush(),s=()=>{let c=o.
contains(document.activeElement);r.update(),He(e(fa.Provider,{value:{link:r,error:t.get("error"),redraw:s},children:e(a,{scene:t.get("scene"),send:n})}),o);let p=document.activeElement,d=!o.contains(p)||
p?.closest("[inert]");c&&(d||p?.matches("section:focus-visible"))&&In(o)};for(let c of["scene","error","_boxes","_answered"])t.on(`change:${c}`,s);t.on("msg:custom",c=>r.owns(c.ticket)&&Ie(c)),o.addEventListener(
"focusout",i);let l=new AbortController;return addEventListener("beforeunload",c=>r.flush()&&c.preventDefault(),l),addEventListener("focus",()=>setTimeout(()=>o.offsetParent&&r.catchUp(),Wn),l),s(),()=>{
l.abort(),i(),He(null,o)}}function In(t){([...t.querySelectorAll("[data-home]")].find(r=>!r.closest("[inert]"))??t.querySelector("section"))?.focus({preventScroll:!0})}var Xe={};Yt(Xe,{Art:()=>M,Button:()=>g,DataTable:()=>j,Drawing:()=>st,FileDrop:()=>Ke,Fold:()=>L,Menu:()=>K,OneGo:()=>pr,Problem:()=>A,SeatMark:()=>D,Section:()=>E,Slider:()=>Ze,Switch:()=>lt,TablePreview:()=>Je,
TextBox:()=>St,Track:()=>ce,Typeset:()=>he,WAYS:()=>Wt,Wheel:()=>Ye,classes:()=>v,inBatches:()=>Ln,mount:()=>Ne,once:()=>B,readFile:()=>jt,saveFile:()=>Ie,tinted:()=>ct,toBase64:()=>ca,useBox:()=>dt,useChosen:()=>zt,
useConnection:()=>G});function B(t){return o=>{(o instanceof KeyboardEvent?o.repeat:o.detail>1)||t()}}function V({scene:t,send:o},a){return B(()=>a!==void 0&&t.moves.includes(a)&&o({do:"move",moment:t.moment,move:a}))}var ma=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M38 30L28 8Q40 15 50 7Q60 15 72 8L62 30Z" fill="#b9793c"/>
  <path d="M38 30C4 52 4 94 50 94S96 52 62 30Z" fill="#c98f52"/>
  <path d="M40 40Q28 56 30 70M60 40Q72 56 70 70" fill="none" stroke="#8c5a26"/>
  <path d="M35 31H65m-6 1l14 9" stroke="#c22f5c" stroke-width="6"/>
</svg>
`;var ga=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 70q-8 10 0 14t-2 13" fill="none"/>
  <path d="M44 76l6-10l6 10Z" fill="#9c4188"/>
  <path d="M50 68C8 52 16 4 50 4S92 52 50 68Z" fill="#c460ad"/>
  <path d="M33 30q2-12 12-15" fill="none" stroke="#fff" stroke-width="5"/>
</svg>
`;var va=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M20 52C18 0 82 0 80 52" fill="none" stroke-width="10"/>
  <path d="M20 52C18 0 82 0 80 52" fill="none" stroke="#c98f52" stroke-width="4"/>
  <g fill="#c22f5c"><circle cx="42" cy="36" r="9"/><circle cx="58" cy="36" r="9"/><circle cx="33" cy="47" r="9"/><circle cx="67" cy="47" r="9"/><circle cx="50" cy="47" r="9"/></g>
  <path d="M12 58L24 93H76L88 58Z" fill="#d9a25c"/>
  <path d="M18 72H82M22 83H78M34 60l4 32M50 60V92M66 60l-4 32" fill="none" stroke="#8c5a26" stroke-width="2.5"/>
  <rect x="7" y="51" width="86" height="11" rx="5" fill="#ecc565"/>
</svg>
`;var ba=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="22" cy="24" r="14" fill="#7a4a24"/>
  <circle cx="78" cy="24" r="14" fill="#7a4a24"/>
  <path d="M16 24a6 6 0 1 1 6 6M84 24a6 6 0 1 0-6 6" fill="#d9a25c" stroke="none"/>
  <ellipse cx="50" cy="55" rx="40" ry="37" fill="#96602f"/>
  <ellipse cx="50" cy="69" rx="20" ry="17" fill="#ecd0a0" stroke="none"/>
  <path d="M27 37l13 5M73 37l-13 5M50 65v6m-10 3q10 8 20 0" fill="none"/>
  <path d="M35 48v2M65 48v2" stroke-width="7"/>
  <path d="M42 59h16l-8 8Z" fill="#33261a"/>
  <circle cx="64" cy="80" r="4.5" fill="#c22f5c" stroke-width="2"/>
</svg>
`;var wa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <rect x="14" y="18" width="46" height="66" rx="7" fill="#8c4a22" transform="rotate(-16 37 84)"/>
  <g transform="rotate(10 60 84)"><rect x="36" y="14" width="48" height="70" rx="7" fill="#fffef5"/>
  <path d="M60 64C34 46 52 30 60 43C68 30 86 46 60 64Z" fill="#d8433a" stroke="none"/></g>
</svg>
`;var xa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="44" fill="#ecc565"/>
  <circle cx="50" cy="50" r="35" fill="none" stroke="#a9812a" stroke-dasharray="1 6"/>
  <path d="M31 63L28 37l13 10l9-17l9 17l13-10l-3 26Z" fill="#fff0a8"/>
</svg>
`;var ka=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M22 22L78 78M78 22L22 78" stroke-width="23"/>
  <path d="M22 22L78 78M78 22L22 78" stroke="#d8433a" stroke-width="16"/>
</svg>
`;var ya=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <rect x="12" y="12" width="76" height="76" rx="16" fill="#fffef5" transform="rotate(-10 50 50)"/>
  <path d="M30 30h0M70 30h0M50 50h0M30 70h0M70 70h0" stroke="#c22f5c" stroke-width="14" transform="rotate(-10 50 50)"/>
</svg>
`;var _a=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M20 94V36a30 30 0 0 1 60 0V94Z" fill="#b9793c"/>
  <path d="M40 10V92M60 10V92" stroke="#8c5a26" stroke-width="2.5"/>
  <path d="M20 38h22M20 76h22" stroke-width="6"/>
  <circle cx="68" cy="60" r="5" fill="#ffcf4d"/>
</svg>
`;var Ma=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M26 12Q42 4 56 14T90 16V54Q70 62 56 52T26 50Z" fill="#d8433a"/>
  <path d="M57 23l3 7h8l-6 5l2 8l-7-5l-7 5l2-8l-6-5h8Z" fill="#fff0a8" stroke="none"/>
  <path d="M24 8V92" stroke-width="7"/>
  <path d="M8 94Q24 78 42 94Z" fill="#62a544"/>
</svg>
`;var Pa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="30" fill="none" stroke-width="22"/>
  <circle cx="50" cy="50" r="30" fill="none" stroke="#3585c5" stroke-width="15"/>
</svg>
`;var qa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 50V6A44 44 0 0 1 88 72Z" fill="#3585c5"/>
  <path d="M50 50L88 72A44 44 0 0 1 12 72Z" fill="#ffcf4d"/>
  <path d="M50 50L12 72A44 44 0 0 1 50 6Z" fill="#d8433a"/>
  <path d="M43 50L78 26L52 58Z" fill="#fffef5"/>
  <circle cx="49" cy="52" r="6" fill="#33261a"/>
</svg>
`;var za=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 20V3l16 6l-16 6" fill="#ffcf4d"/>
  <path d="M14 54L10 93H90L86 54Z" fill="#fffef5"/>
  <path d="M50 60Q46 82 34 93H66Q54 82 50 60Z" fill="#4a2f17"/>
  <path d="M50 18Q34 42 4 52Q16 66 27 54Q38 68 50 55Q62 68 73 54Q84 66 96 52Q66 42 50 18Z" fill="#d8433a"/>
  <path d="M50 20Q42 42 27 54Q38 68 50 55ZM52 22Q60 42 73 54Q84 66 94 53Q66 42 52 22" fill="#fffef5" stroke-width="2"/>
</svg>
`;var Sa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ca=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ta=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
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
`;var $a=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ba=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ea=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M31 32q-9-8 0-16q4-4 1-9M52 32q-9-8 0-16q4-4 1-9M73 32q-9-8 0-16q4-4 1-9" fill="none" stroke="#4b93d1" stroke-width="9"/>
  <path d="M5 48h90q-1 26-25 37v9h-40v-9q-24-11-25-37z" fill="#4b93d1"/>
  <path d="M5 49a45 9 0 0 1 90 0a45 9 0 0 1-90 0z" fill="#ffd98a"/>
  <path d="M24 68q26 11 52 0" fill="none" stroke="#dff0ff" stroke-width="6"/>
</svg>
`;var Aa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 80q-8 9 2 12q8 2 12 3" fill="none" stroke="#b65aa5" stroke-width="7"/>
  <path d="M50 70l-10 13h20z" fill="#b65aa5"/>
  <path d="M50 73c-42-13-44-69 0-69c44 0 42 56 0 69z" fill="#c05cad"/>
  <path d="M33 32q1-12 12-15" fill="none" stroke="#fbe3f6" stroke-width="8"/>
</svg>
`;var La=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ha=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Fa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ra=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Da=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.2" stroke-linejoin="round" stroke-linecap="round">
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
`;var Oa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var ja=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Wa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 18l56-12v62a17 15 0 1 1-13-14v-23l-30 7v40a19 16 0 1 1-13-15z" fill="#f0b823"/>
</svg>
`;var Ia=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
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
`;var Va=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="6" stroke-linejoin="round" stroke-linecap="round">
  <circle cx="50" cy="50" r="45" fill="#e9a91f"/>
  <circle cx="50" cy="50" r="36" fill="#c98a12" stroke="none"/>
  <path d="M50 18l9.5 21l23 2.5l-17 15.5l4.5 22.5l-20-11l-20 11l4.5-22.5l-17-15.5l23-2.5z" fill="#fff0a8" stroke-width="3.5"/>
</svg>
`;var Ga=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Na=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M30 70V92M42 72V92M60 72V92M70 70V92" fill="none" stroke-width="7"/>
  <path d="M20 62A13 13 0 0 1 20 38A14 14 0 0 1 42 26A14 14 0 0 1 66 28A14 14 0 0 1 80 50A14 14 0 0 1 66 73A14 14 0 0 1 43 76A14 14 0 0 1 20 62Z" fill="#fffef5"/>
  <ellipse cx="80" cy="42" rx="13" ry="16" fill="#5c4a3a"/>
  <path d="M70 32Q58 30 58 42Q68 44 70 32Z" fill="#5c4a3a"/>
  <circle cx="84" cy="38" r="3" fill="#fff" stroke="none"/>
</svg>
`;var Ua=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Za=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ka=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M27.5 49.5l36.5-17l8.5 18l-36.5 17z" fill="#f08c5c"/>
  <path d="M12.5 50l-6.5 3q-3.5 1.5-2 5l10.5 22q1.5 3.5 5 2l6.5-3zM74 21l6.5-3q3.5-1.5 5 2l10.5 22q1.5 3.5-2 5l-6.5 3z" fill="#e2582d"/>
  <path d="M50.5 23q-2.5-6 3.5-9l8.5-4q6-3 9 3.5l20.5 43.5q3 6.5-3.5 9.5l-8 3.5q-6.5 3-9.5-3.5z" fill="#e2582d"/>
  <path d="M29 33.5q-3-6.5-9.5-3.5l-8 3.5q-6.5 3-3.5 9.5l20.5 43.5q3 6.5 9 3.5l8.5-4q6-3 3.5-9z" fill="#e2582d"/>
</svg>
`;var Qa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ya=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="2" stroke-linejoin="round" stroke-linecap="round">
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
`;var Ja=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 4L68 33L83 76L60 68L62 94H38L40 68L17 76L32 33Z" fill="#9aa7b1"/>
  <path d="M50 4L68 33L83 76L60 68L50 58Z" fill="#66757f"/>
  <path d="M50 58L40 68M39 79H61M39 87H61" fill="none"/>
</svg>
`;var Xa=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 50a5 5 0 0 1 10 0a12 12 0 0 1-24 0a19 19 0 0 1 38 0a26 26 0 0 1-52 0a33 33 0 0 1 58-21" fill="none" stroke="#e9b872" stroke-width="7"/>
</svg>
`;var tr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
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
`;var er=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M43 78v9a7 7 0 0 0 14 0v-9Z" fill="#ef7b8b"/>
  <path d="M24 40C22 6 78 6 76 40C80 68 66 82 50 82C34 82 20 68 24 40Z" fill="#d9a25c"/>
  <path d="M31 18C10 14 0 48 9 62C24 62 30 40 31 18ZM69 18C90 14 100 48 91 62C76 62 70 40 69 18Z" fill="#7a4a24"/>
  <ellipse cx="50" cy="65" rx="17" ry="14" fill="#fff3dc" stroke="none"/>
  <circle cx="39" cy="42" r="2.6" fill="#33261a"/>
  <circle cx="61" cy="42" r="2.6" fill="#33261a"/>
  <path d="M44 56h12l-6 7Z" fill="#33261a"/>
  <path d="M50 63q-3 10-11 5M50 63q3 10 11 5" fill="none"/>
</svg>
`;var or=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M68 50L95 28Q89 50 95 72Z" fill="#2a79b5"/>
  <path d="M34 31Q46 10 62 34ZM40 68Q50 86 58 66Z" fill="#2a79b5"/>
  <path d="M4 51C20 20 60 22 77 50C60 78 20 80 4 51Z" fill="#62b9e8"/>
  <path d="M32 38Q40 50 32 63M46 43q5 7 0 14M57 45q4 5 0 10" fill="none"/>
  <circle cx="21" cy="47" r="2.5" fill="#33261a"/>
</svg>
`;var ar=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M40 4L56 26M60 4L44 26" fill="none" stroke-width="5"/>
  <path d="M18 56V92H82V56Z" fill="#c98f52"/>
  <path d="M39 92V76a11 11 0 0 1 22 0V92Z" fill="#4a2f17"/>
  <path d="M50 16L96 60Q50 70 4 60Z" fill="#ecc565"/>
  <path d="M44 34L30 54M56 34L70 54M50 40V57" fill="none" stroke="#a9812a"/>
</svg>
`;var rr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M9 48Q0 56 3 68" fill="none"/>
  <path d="M25 66v22h12V66ZM58 66v22h12V66Z" fill="#6f4322"/>
  <path d="M9 56C6 28 34 20 52 22L68 50L62 74V92H47V77l-6 2-5-4-6 4-3-3V92H12Z" fill="#9a6232"/>
  <path d="M48 26C50 4 80 4 85 30C88 46 84 62 90 70Q94 73 98 68L99 77C84 88 74 72 72 56C56 58 46 44 48 26Z" fill="#ab7240"/>
  <path d="M56 26C38 18 36 52 52 52Q60 44 56 26Z" fill="#7d4c27"/>
  <path d="M70 48C76 62 94 60 99 40C90 52 80 50 76 44Z" fill="#fffef5" stroke-width="2.5"/>
  <path d="M60 12l-3-7M66 10V2M72 12l4-7" fill="none"/>
  <circle cx="72" cy="31" r="2" fill="#33261a"/>
</svg>
`;var nr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M50 14V88M30 90H70M14 26H86" fill="none" stroke-width="6"/>
  <path d="M18 26L6 56M18 26L30 56M82 26L70 56M82 26L94 56" fill="none"/>
  <path d="M2 56H34Q18 78 2 56ZM66 56H98Q82 78 66 56Z" fill="#d9772f"/>
  <circle cx="50" cy="14" r="7" fill="#ecc565"/>
</svg>
`;var ir=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M34 26C8 42 10 78 35 91H65C90 78 92 42 66 26Z" fill="#d9772f"/>
  <rect x="26" y="11" width="48" height="16" rx="7" fill="#b75a1c"/>
  <path d="M21 59l10-11 9 14 10-14 10 14 9-14 10 11" fill="none" stroke="#ffeccb" stroke-width="5"/>
</svg>
`;var sr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M26 16Q46 0 68 14C84 46 68 80 30 95C44 68 38 44 26 16Z" fill="#fffef5"/>
  <path d="M26 16Q46 0 68 14L73 30Q52 22 34 36Z" fill="#e8c56f"/>
  <path d="M62 42Q62 62 51 75" fill="none" stroke="#c9bd9a"/>
  <circle cx="49" cy="17" r="3" fill="#33261a"/>
</svg>
`;var lr=`<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100" aria-hidden="true" stroke="#33261a" stroke-width="3.5" stroke-linejoin="round" stroke-linecap="round">
  <path d="M44 70V95H56V70Z" fill="#7a4a24"/>
  <path d="M50 4L72 34H62L82 58H68L88 78H12L32 58H18L38 34H28Z" fill="#8fc06a"/>
</svg>
`;var Ue=new Map([["bag",ma],["balloon",ga],["basket",va],["bear",ba],["cards",wa],["coin",xa],["cross",ka],["die",ya],["door",_a],["flag",Ma],["nought",Pa],["spinner",qa],["tent",za],["baker",Sa],["con\
cert",Ca],["contest",Ta],["drummer",$a],["explorer",Ba],["food",Ea],["fun",Aa],["gardener",La],["helper",Ha],["juggler",Fa],["knight",Ra],["lamb-back",Da],["lamb",Oa],["magician",ja],["music",Wa],["pa\
rty",Ia],["points",Va],["ranger",Ga],["sheep",Na],["shepherd",Ua],["singer",Za],["strength",Ka],["traveller",Qa],["winter",Ya],["arrowhead",Ja],["back",Xa],["berry",tr],["dog",er],["fish",or],["hut",ar],
["martin",rr],["post",nr],["pot",ir],["tooth",sr],["tree",lr]]);function v(...t){return t.filter(Boolean).join(" ")}var Wt={ArrowRight:1,ArrowDown:1,ArrowLeft:-1,ArrowUp:-1};function E({kind:t,label:o,onKey:a,...r}){let n=i=>{i.ctrlKey||i.metaKey||(i.key!=="Escape"&&
i.stopPropagation(),i.altKey||a?.(i))};return e("section",{class:`to ${t}`,"aria-label":o,tabIndex:-1,"data-lm-suppress-shortcuts":"true",onKeyDown:n,...r})}function A({otherwise:t}){return e("p",{class:"\
to-error",role:"alert",children:G().error||t||null})}function L({summary:t,children:o}){return e("details",{children:[e("summary",{children:t}),o]})}function j({header:t,rows:o}){return e("table",{children:[
e("thead",{children:e("tr",{children:t.map(a=>e("th",{scope:"col",children:a}))})}),e("tbody",{children:o.map(([a,...r])=>e("tr",{children:[e("th",{scope:"row",children:a}),r.map(n=>e("td",{children:n}))]}))})]})}
function st({html:t,kind:o}){let a=P(null);return F(()=>{let r=a.current;if(!r)return;let n=()=>[...r.querySelectorAll("details")],i=l=>l.firstElementChild?.textContent,s=new Set(n().filter(l=>l.open).
map(i));r.innerHTML=t;for(let l of n())l.open=s.has(i(l))},[t]),e("div",{class:v("to-drawing",o),ref:a})}function M({name:t,kind:o}){let a=Ue.get(t.toLowerCase())??Ue.get("sheep")??"";return e("span",{class:v("to-art",o),dangerouslySetInnerHTML:{__html:a}})}function g({kind:t,off:o,onPress:a,...r}){let n=i=>o||a?.(i);return e("button",{type:"button",class:v("to-button",t),"aria-disabled":o,onClick:n,...r})}function zt({value:t,onChange:o}){let{link:a,redraw:r}=G(),
n=P(null);a.busy||(n.current=null);let i=s=>{n.current={value:s},o(s),r()};return[n.current?n.current.value:t,i]}function lt(t){let[o,a]=zt(t);return e("label",{class:"to-field",children:[e("input",{type:"\
checkbox",checked:o,onChange:r=>a(r.currentTarget.checked)}),t.label]})}function K({options:t,unlabelled:o,...a}){let[r,n]=zt(a),i=s=>n(t[s]??r);return e("label",{class:"to-field",children:[!o&&a.label,
e("select",{"aria-label":a.label,value:r,onChange:s=>i(s.currentTarget.selectedIndex),children:t.map(s=>e("option",{value:s,children:s}))})]})}function Ze({least:t,most:o,...a}){let[r,n]=zt(a),[i,s]=C(
null),l=c=>{s(null),n(c.valueAsNumber)};return e("label",{class:"to-field",children:[a.label,e("input",{type:"range",min:t,max:o,value:i??r,onInput:c=>s(c.currentTarget.valueAsNumber),onChange:c=>l(c.
currentTarget)}),e("b",{"aria-hidden":"true",children:i??r})]})}function dt(t,o=""){let{link:a,redraw:r}=G(),n=i=>{a.write(t,i),r()};return{text:a.text(t)??o,longest:a.longest(t),write:n}}function St({
box:t,rows:o,size:a,placeholder:r,onLeave:n,children:i}){let s={value:t.text,maxLength:t.longest,placeholder:r,onInput:l=>t.write(l.currentTarget.value),onChange:n};return o?e("label",{children:[i,e("\
textarea",{rows:o,...s})]}):e("label",{class:"to-row",children:[i,e("input",{type:"text",size:a,autocomplete:"off",...s})]})}function Ke({many:t,onFiles:o,children:a}){let r=s=>s?.length&&o([...s]),n=s=>{
s.preventDefault(),s.stopPropagation(),s.type==="drop"&&r(s.dataTransfer?.files)},i=s=>{r(s.files),s.value=""};return e("label",{class:"to-drop",onDragOver:n,onDrop:n,children:[a," ",e("input",{type:"\
file",multiple:t,onChange:s=>i(s.currentTarget)})]})}function Qe(t){let o=t.reduce((r,n)=>r+n,0),a=0;return t.map(r=>(a+=r,[(a-r)/o,a/o]))}function It(t,o){return{x:o*Math.sin(2*Math.PI*t),y:-o*Math.cos(2*Math.PI*t)}}function dr([t,o],a){let[r,n,i]=[t,(t+
o)/2,o].map(l=>{let{x:c,y:p}=It(l,a);return`${c.toFixed(2)} ${p.toFixed(2)}`}),s=`A${a} ${a} 0 0 1`;return`M${o-t<1?"0 0L":""}${r}${s} ${n}${s} ${i}Z`}var Ri=["4","08","048","0268","02468","023568"],ct=t=>t?{"--tint":`var(--to-${t})`}:{};function le({face:{text:t,art:o}}){let a=o?"tiny":t.length<3?"large":t.length<6?"middling":"tiny";return e(y,{children:[
o&&e(M,{name:o}),e("b",{class:v("to-face-text",a,o&&t.length===1&&"to-unseen"),children:t})]})}function Tt({face:t}){return e("span",{class:v("to-plain-card",!t&&"back",t?.tint&&"tinted"),style:ct(t?.
tint??""),children:t?e(le,{face:t}):e(M,{name:"back"})})}function Ye({sectors:t}){let o=Qe(t.map(a=>a.share));return e("g",{class:"to-wheel",children:[o.map((a,r)=>e("path",{d:dr(a,46),style:ct(t[r]?.
tint??"")})),o.map(([a,r],n)=>{let{x:i,y:s}=It((a+r)/2,31),l=t[n]?.text??"",c=Math.min(13,52/l.length,(r-a)*330/Math.min(l.length,4));return c>5&&e("text",{x:i,y:s,"font-size":c,children:l})})]})}function Di({
face:t,sectors:o}){let[a,r]=Qe(o.map(n=>n.share))[o.findIndex(n=>n.text===t?.text)]??[0,0];return e(y,{children:[o.length?e("svg",{viewBox:"-50 -50 100 100","aria-hidden":"true",children:[e(Ye,{sectors:o}),
e("path",{class:"to-needle",d:"M-5 3L0-20L5 3A5 5 0 0 1-5 3Z",style:{rotate:`${(a+r)/2}turn`}})]}):e(M,{name:"spinner"}),t&&e("b",{class:"to-spun",children:t.text})]})}function Oi(t){let{form:o,face:a,
has_pips:r}=t;if(o==="spinner")return e(Di,{...t});if(o==="cards")return e(Tt,{face:a});let n=o==="die"&&r&&Ri[Number(a?.text)-1];return e(y,{children:[o==="bag"&&e(M,{name:"bag"}),(a||o!=="bag")&&e("\
span",{class:v("to-solid",n&&"pips",a?.tint&&"tinted"),style:ct(a?.tint??""),children:n?[...n].map(i=>e("i",{style:{gridArea:`${Math.floor(+i/3)+1} / ${+i%3+1}`}})):e(le,{face:a??{text:"?",art:"",tint:""}})})]})}
function de({thrown:t,kind:o}){let a=`${t.name||t.form}: ${t.face?.text??"not known yet"}`;return e("span",{class:v("to-thrown",t.form,o),role:"img","aria-label":a,children:e(Oi,{...t})})}var X=60;function cr(t,o,a){if(o){let s=Math.max(X,t*X*1.3/(2*Math.PI)),l=s+X/2,c=p=>{let{x:d,y:u}=It(p/t,s);return{x:l+d,y:l+u}};return{width:2*l,height:2*l,at:c}}let r=Math.min(10,t,Math.max(a?4:7,Math.
round(Math.sqrt(t*1.2)))),n=Math.ceil(t/r),i=s=>{let[l,c]=[Math.floor(s/r),s%r];return{x:((l%2?r-1-c:c)+.5)*X,y:(n-l-.5)*X}};return{width:r*X,height:n*X,at:i}}function ji({from:t,to:o,isUp:a}){let r=Math.hypot(o.x-t.x,o.y-t.y),n=Math.atan2(o.y-t.y,o.x-t.x)*180/Math.PI,i=Math.max(2,Math.round(r/(a?14:32))),s=c=>Array.from({length:i},(p,d)=>c((d+.5)*r/i,d)).join(
""),l=a?`M0-7H${r}M0 7H${r}${s(c=>`M${c}-7V7`)}`:`M0 0${s((c,p)=>`Q${c} ${p%2?15:-15} ${(p+1)*r/i} 0`)}`;return e("g",{class:a?"ladder":"snake",transform:`translate(${t.x} ${t.y}) rotate(${n})`,children:[
e("path",{class:"edge",d:l}),e("path",{d:l}),!a&&e(y,{children:[e("path",{class:"scales",d:l}),e("path",{class:"tongue",d:"M-9 0h-7l-4-3m4 3l-4 3"}),e("ellipse",{rx:"11",ry:"8.5"}),e("path",{class:"ey\
es",d:"M-3-4h0M-3 4h0"})]})]})}function ce({track:{name:t,first:o,squares:a,jumps:r,places:n,seats:i,words:s}}){let{width:l,height:c,at:p}=cr(a.length,o===1,r.length>0),d=X/2-2,u=({x:f,y:h})=>({transform:`\
translate(${f}px, ${h}px)`});return e("svg",{class:"to-squares",viewBox:`-4 -4 ${l+8} ${c+8}`,style:{maxWidth:`${l*1.25}px`},role:"img","aria-label":`${t||"The track"}. ${s}`,children:[o===1&&e("circl\
e",{class:"ring",cx:l/2,cy:c/2,r:(l-X)/2}),a.map(({text:f,art:h,tint:m},k)=>e("g",{style:{...u(p(k)),...ct(m)},children:[e("rect",{class:v(k%2===1&&"odd"),x:-d,y:-d,width:2*d,height:2*d,rx:"8"}),h?e("\
foreignObject",{x:"-18",y:"-15",width:"40",height:"40",children:e(M,{name:h})}):e("text",{class:"label",y:"8","font-size":Math.min(20,92/(f.length||1)),children:f})]})),r.map(([f=0,h=0])=>e(ji,{from:p(
f-o),to:p(h-o),isUp:h>f})),a.map((f,h)=>e("text",{class:"number",x:p(h).x-d+4,y:p(h).y-d+14,children:h+o})),n.map((f,h)=>{let m=i[h]??0,{x:k,y:w}=p(f-o),x=n.flatMap((q,b)=>q===f?[b]:[]),_=(x.indexOf(h)-
(x.length-1)/2)*Math.min(13,40/x.length);return e("g",{class:`pawn seat-${m%4}`,style:u({x:k+_,y:w+4}),children:[e("path",{d:"M-13 20Q-12 4-6-3A10 10 0 1 1 6-3Q12 4 13 20Z"}),e("text",{y:"16",children:m+
1})]},h)})]})}var Wi=60;function Ii({name:t,value:o,art:a,seat:r,goal:n,share:i}){let s=a&&n&&n<=Wi;return e("div",{class:v("to-counter",r!=null&&`seat-${r%4}`),children:[a&&!s&&e(M,{name:a}),e("span",{children:[e(
"small",{children:t}),e("b",{class:v(o.length>8&&"long"),children:[o,n&&e("small",{children:[" of ",n]})]}),n&&!s&&e("progress",{value:i,"aria-hidden":"true"}),s&&e("span",{class:"to-heap",children:Array.
from({length:n},(l,c)=>e(M,{name:a,kind:c>=Math.round(i*n)&&"to-come"}))})]})]})}function Vi({grid:{columns:t,cells:o},play:a}){let r=({text:n,move:i},s)=>`${i||`Row ${Math.floor(s/t)+1}, column ${s%t+
1}`}: ${n||"empty"}`;return e("div",{class:"to-cells",style:{"--columns":t},role:"group","aria-label":"The grid","data-arrows":!0,children:o.map((n,i)=>e("button",{type:"button",style:ct(n.tint),"aria\
-label":r(n,i),"aria-disabled":!n.move,onClick:n.move?a(n.move):void 0,children:n.text&&e(le,{face:n})}))})}function Gi({scene:{hands:t,piles:o},play:a}){return e("div",{class:"to-card-rows",children:[
t.map(({name:r,cards:n,hidden:i})=>e("div",{role:"group","aria-label":r,children:[e("small",{children:r}),e("div",{"data-arrows":!0,children:[n.map(s=>s.move?e("button",{type:"button","aria-disabled":!1,
onClick:a(s.move),children:e(Tt,{face:s})}):e(Tt,{face:s})),Array.from({length:i},()=>e("span",{role:"img","aria-label":"A hidden card",children:e(Tt,{})}))]})]})),o.map(({name:r,count:n,top:i})=>e("d\
iv",{children:[e("small",{children:[r,": ",n]}),e("div",{class:v("to-draw-pile",!n&&"empty",n>1&&"deep"),children:e(Tt,{face:i})})]}))]})}function Ni({scene:{moment:t,earlier:o,luck:a,coming:r,sayings:n}}){
return e("div",{class:"to-throws",children:[o.length>0&&e("div",{class:"to-thrown-before",role:"group","aria-label":"Earlier",children:o.map(i=>e(de,{thrown:i}))}),a.map(i=>e(de,{thrown:i,kind:"new"})),
r&&e(de,{thrown:r}),n.map(({text:i,art:s})=>e("p",{class:"to-saying",children:[s&&e(M,{name:s}),i]}))]},t)}function pe({scene:t,play:o,children:a}){let{text:r,counters:n,tracks:i,grids:s,hands:l,piles:c,
buttons:p}=t;return e("div",{class:v("to-tabletop",t.luck.length>0&&"after-luck"),children:[t.is_out_of_date&&e("p",{class:"to-dated",children:"As things stood before the last step:"}),r&&e("p",{class:"\
to-state-words",children:r}),n.length>0&&e("div",{class:"to-counters",children:n.map(d=>e(Ii,{...d}))}),i.map(d=>e(y,{children:[d.name&&e("p",{class:"to-dated",children:d.name}),e(ce,{track:d})]})),s.
map(d=>e(Vi,{grid:d,play:o})),l.length+c.length>0&&e(Gi,{scene:t,play:o}),(t.earlier.length+t.luck.length>0||t.coming||t.sayings.length>0||!s.length)&&e(Ni,{scene:t}),e("div",{class:"to-row to-model-m\
oves","data-arrows":!0,children:[p.map(({move:d,label:u,art:f})=>e(g,{kind:"main",off:!1,"data-home":!0,onPress:o(d),children:[f&&e(M,{name:f}),u]})),a]})]})}var Ui=1300;function pr({go:t,onMove:o,children:a}){return $(()=>{let r=t.opponent?setInterval(()=>o(),Ui):void 0;return()=>clearInterval(r)},[t.opponent,t.moment]),e("div",{class:"to-go","data-moment":t.
moment,children:[e(pe,{scene:t.tabletop,play:r=>B(()=>o(r)),children:a}),e("p",{class:v("to-go-status",t.is_over&&"over",t.is_over&&t.is_good&&"good"),role:"status",children:[e("span",{class:"to-unsee\
n",children:t.log.at(-1)})," ",t.status]}),t.log.length>0&&e(L,{summary:"What happened",children:e("ol",{class:"to-small",children:t.log.map(r=>e("li",{children:r}))})})]})}function D({seat:t}){return e("span",{class:`to-seat-mark seat-${t%4}`,"aria-hidden":"true",children:t+1})}function hr({options:t,...o}){let[a,r]=zt(o);return e("select",{"aria-label":o.label,value:a,onChange:n=>r(n.currentTarget.value),children:t.map(({value:n,label:i})=>e("option",{value:n,children:i}))})}
function Zi({row:t,scene:o,onCorrect:a}){let[r,n]=zt({label:`Use line ${t.line}`,value:t.state==="taken",onChange:s=>a({what:s?"keep":"skip",value:"",place:t.line})}),i=t.state==="taken"||t.state==="l\
eft";return e("tr",{class:v(t.state,t.is_asked&&"asked"),children:[e("th",{scope:"row",children:i?e("label",{children:[e("input",{type:"checkbox","aria-label":`Use line ${t.line}`,checked:r,onChange:s=>n(
s.currentTarget.checked)}),t.line]}):e("span",{children:t.line})}),e("td",{class:"to-read-as",children:t.said}),o.columns.map(({role:s,is_asked:l},c)=>e("td",{class:v(s==="unused"&&"unused",l&&"asked"),
children:e("span",{title:t.cells[c],children:t.cells[c]})}))]})}function Ki({scene:t,onCorrect:o}){let a=P(null);$(()=>{let[i,s]=[a.current,a.current?.querySelector("tr.asked")];i&&s&&(i.scrollTop=s.offsetTop-
i.clientHeight/2)},[t.question]);let[r,n]=C(!1);return $(()=>n(!!a.current&&a.current.scrollWidth>a.current.clientWidth)),e(y,{children:[e("p",{class:"to-small",children:["Choose what each column is, \
and untick any line that does not belong."," ",r&&t.columns.length>1&&e("b",{children:"Scroll sideways for more columns."})," ",t.hidden]}),e("section",{class:"to-rows","aria-label":"The rows as read",
ref:a,children:e("table",{children:[e("thead",{children:e("tr",{children:[e("th",{scope:"col",children:"Line"}),e("th",{scope:"col",children:t.noun}),t.columns.map(({place:i,letters:s,role:l,is_asked:c})=>e(
"th",{scope:"col",class:v(l==="unused"&&"unused",c&&"asked"),children:[e("small",{children:["Column ",s]}),e(hr,{label:`What column ${s} is`,value:l,options:t.roles,onChange:p=>o({what:"role",value:p,
place:i})})]}))]})}),e("tbody",{children:t.rows.map(i=>e(Zi,{row:i,scene:t,onCorrect:o},i.line))})]})})]})}function Je({scene:t,onCorrect:o,onKeep:a,onCancel:r,takesFocus:n=!0,cancel:i="Cancel"}){let s=P(
null);$(()=>{n&&s.current?.focus()},[t.source,n]);let l=c=>p=>{p.detail>1||(s.current?.focus({preventScroll:!0}),o({what:"answer",value:"",place:c}))};return e("section",{class:"to-table-preview","ari\
a-label":"Check the rows",tabIndex:-1,ref:s,children:[e("p",{class:"to-source",children:[e("b",{children:"Check the rows"})," ",e("span",{children:t.source})]}),e("div",{class:v(t.question&&"to-doubt"),
children:[e("p",{"aria-live":"polite",children:t.question}),e("div",{class:"to-row",children:t.answers.map((c,p)=>e(g,{onPress:l(p),children:c}))})]}),e("p",{class:"to-error",role:"alert",children:t.problem||
null}),e("div",{class:"to-row to-settings",children:t.settings.map(({what:c,...p})=>e("span",{class:"to-field",children:[p.label,e(hr,{...p,onChange:d=>o({what:c,value:d,place:0})})]},c))}),t.rows.length>
0&&e(Ki,{scene:t,onCorrect:o}),e("p",{"aria-live":"polite",children:t.summary}),e("div",{class:"to-row",children:[t.button&&e(g,{kind:"main",onPress:c=>c.detail<2&&a(),children:t.button}),e(g,{onPress:r,
children:i}),t.question&&e("span",{class:"to-small",children:"Answer the question above to go on."})]})]})}var Qi=t=>t.replace(/[^\w\s]/g,"\\$&");function he({text:t,formulas:o}){let a=Object.keys(o).sort((n,i)=>i.length-n.length),r=a.length?t.split(new RegExp(`(${a.map(Qi).join("|")})`)):[t];return e(y,{children:r.
map((n,i)=>i%2?e("span",{dangerouslySetInnerHTML:{__html:o[n]??""}}):n)})}var to=()=>matchMedia("(prefers-reduced-motion: reduce)").matches;function O(t,o,a){t&&!to()&&t.animate(o,{fill:"backwards",easing:"ease",...a})}var $t=[{scale:"0 1"},{scale:"1 1"}];function Y(t,o){let[
a,r]=[t.getBoundingClientRect(),o.getBoundingClientRect()],n=t.currentCSSZoom??1,[i,s]=[r.x+r.width/2-a.x-a.width/2,r.y+r.height/2-a.y-a.height/2];return`${i/n}px ${s/n}px`}function vt(t,o){let[a,r]=[
P(null),P(t)];return F(()=>{if(t!==r.current&&a.current){for(let n of a.current.getAnimations({subtree:!0}))n.cancel();t===r.current+1&&o(a.current)}r.current=t}),a}function ur(t,o,a){let r=t.y-o.height-8,n=t.x+(t.width-o.width)/2;return{x:Math.max(0,Math.min(n,a-o.width)),y:r>=0?r:t.y+t.height+8}}function T({kind:t,tip:o,part:a,...r}){return e("div",{class:t,role:"img","aria-label":o,"data-tip":o,"data-part":a||void 0,...r})}var Vt=t=>t.target.closest("[data-tip]");function fr({moment:t}){let o=P(
null),[[a,r],n]=C([null,""]),i=P(t);i.current=t,$(()=>{let l=o.current?.parentElement,c=new AbortController,p=(d,u)=>l?.addEventListener(d,f=>{let h=u(f);h!==void 0&&n([h,i.current])},c);return p("poi\
ntermove",d=>d.pointerType==="mouse"&&!o.current?.contains(d.target)?Vt(d):void 0),p("pointerleave",d=>d.pointerType==="mouse"?null:void 0),p("click",d=>Vt(d)?.matches("button:not([aria-disabled=true]\
)")?null:Vt(d)),p("focusin",d=>Vt(d)?.matches(":focus-visible")?Vt(d):void 0),p("focusout",()=>null),p("keydown",d=>d.key==="Escape"?null:void 0),()=>c.abort()},[]);let s=r===t&&a?.isConnected?a.dataset.
tip:void 0;return F(()=>{let[l,c]=[o.current,o.current?.parentElement];if(!s||!a||!l||!c)return;let[p,d]=[c.getBoundingClientRect(),a.getBoundingClientRect()],u=p.width/c.offsetWidth,f={x:(d.x-p.x)/u,
y:(d.y-p.y)/u,width:d.width/u,height:d.height/u},{x:h,y:m}=ur(f,{width:l.offsetWidth,height:l.offsetHeight},c.offsetWidth);Object.assign(l.style,{left:`${h}px`,top:`${m}px`})}),e("div",{class:"to-bubb\
le",role:"tooltip",hidden:!s,ref:o,children:s})}var[mr,Yi,Ji]=[15,20,8],J=t=>`to-tint-${t==null?"none":t%Ji}`,bt=({source:t,target:o})=>`${t}-${o}`;function eo({box:t,grow:o=0,kind:a}){let[r,n]=[t.width+2*o,t.height+2*o],i=Math.min(Yi+o,n/2);return e(
"rect",{class:a,x:t.x-r/2,y:t.y-n/2,width:r,height:n,rx:i})}function Xi({state:{box:t,lines:o,note:a}}){let r=a?[...o,a]:o,n=t.y+4.5-mr*(r.length-1)/2;return e(y,{children:[e(eo,{kind:"to-halo",box:t,
grow:5}),e(eo,{kind:"to-shape",box:t}),r.map((i,s)=>e("text",{class:s<o.length?"to-state-name":"to-state-note",x:t.x,y:n+s*mr,children:i}))]})}function ts({arrow:t}){let{path:o,whole:a,width:r,ghost:n}=t;
return e(y,{children:[e("path",{class:"to-reach",d:a}),e("path",{class:"to-halo",d:a,style:{strokeWidth:Math.max(r,n)+7}}),n>0&&e(y,{children:[e("path",{class:v("to-ghost walls",n<r&&"overflowed"),d:o,
style:{strokeWidth:n+1.2}}),e("path",{class:"to-ghost",d:o,style:{strokeWidth:Math.max(0,n-.6)}})]}),e("path",{class:v("to-stroke",t.dashed&&"dashed"),d:o,style:{strokeWidth:r}}),r+n>0&&e("polygon",{class:v(
"to-head",!r&&"unused"),points:t.head})]})}function tt({diagram:t,label:o,lit:a,fills:r,marked:n,chosen:i,onState:s,onArrow:l,children:c}){let{view:p,states:d,arrows:u}=t,[f,h]=C(""),[m,k]=[i?.join("-"),
n?.join("-")],w=d.flatMap((b,z)=>[...s?[`${z}`]:[],...l?u.filter(U=>U.source===z).map(bt):[]]),x=[f,m].find(b=>b&&w.includes(b))??w[0],_=(b,z,U)=>({role:"button",tabindex:b===x?0:-1,"aria-label":z,"ar\
ia-pressed":b===m,"data-stop":b,onClick:U,onKeyDown:W=>{let N=Wt[W.key];if(!N&&W.key!=="Enter"&&W.key!==" ")return;if(W.preventDefault(),W.stopPropagation(),!N)return U();let yt=w.at((w.indexOf(b)+N)%
w.length)??b;h(yt),W.currentTarget.closest("svg")?.querySelector(`[data-stop="${yt}"]`)?.focus()}}),q=b=>{let z=bt(b)===m,U=i?.length&&!z&&`${b.source}`!==m;return v(J(b.colour),z&&"chosen",!!U&&"fade\
d",bt(b)===k&&"marked")};return e("svg",{class:v("to-diagram",l&&"has-arrows"),viewBox:`${p.x-p.width/2} ${p.y-p.height/2} ${p.width} ${p.height}`,width:t.width,height:t.height,role:w.length?"group":"\
img","aria-label":o,children:[u.map(b=>e("g",{class:`to-edge ${q(b)}`,"data-arrow":bt(b),...l&&_(bt(b),b.says,()=>l(b.source,b.target)),children:[e("title",{children:b.says}),e(ts,{arrow:b})]},bt(b))),
u.filter(b=>b.label).map(b=>e("g",{class:`to-edge-label ${q(b)}`,"data-label":bt(b),...l&&{"aria-hidden":!0,onClick:()=>l(b.source,b.target)},children:[e(eo,{kind:"to-shape",box:b.box}),e("text",{x:b.
box.x,y:b.box.y+4.5,children:b.label})]},`label ${bt(b)}`)),d.map((b,z)=>e("g",{class:v("to-state",J(b.colour),z===a&&"lit",`${z}`===m&&"chosen"),"data-state":z,style:{"--full":r?.[z]},...s&&_(`${z}`,
`${b.name} ${b.note}`.trim(),()=>s(z)),children:[e("title",{children:b.name}),e(Xi,{state:b})]},`${z}`)),c]})}function ue({chain:t,children:o}){let{about:a,diagram:r,lit:n,marked:i,question:s,chance:l,before:c,share:p,state:d,grouping:u}=t,f=n==null?"":` You are at ${r.states[n]?.name}.`;return e("div",{class:"\
to-chain-page",children:[a&&e("p",{class:"to-small",children:[e("strong",{children:"Exact, for this model:"})," ",a]}),l&&e(y,{children:[e("p",{class:"to-small",children:[s,": ",e("strong",{class:"to-\
chance",children:l}),c&&`, was ${c}`]}),e("div",{class:"to-meter","aria-hidden":"true",children:e("span",{style:{width:`${p*100}%`}})})]}),e(tt,{diagram:r,label:`The chain.${f}`,lit:n,marked:i}),o,e("\
p",{class:"to-small",children:[d," ",u]})]})}function wt({player:t,beside:o,children:a}){let{seat:r,name:n,plays:i,active:s,winner:l}=t;return e("div",{class:v(`to-player seat-${r}`,s&&"active",l&&"winner"),role:"group","aria-label":n,"data-seat":r,
"data-part":`seat-${r}`,children:[e("div",{class:"to-who",children:[e("div",{class:"to-who-name",children:[e(D,{seat:r}),e("strong",{children:n}),i&&e("small",{children:i})]}),o]}),a]})}function es({scene:t}){
if(!t.log.length)return e("p",{class:"to-small",children:"Every move will be explained here."});let o=t.log.map(({seat:a,text:r},n)=>e("li",{class:a==null?"whole":`seat-${a%4}`,children:r},n));return e(
"ol",{class:"to-log","aria-label":"Moves, newest first",children:o.reverse()})}function et({scene:t,pages:o}){let a={Chain:t.chain&&e(ue,{chain:t.chain}),"Move log":e(es,{scene:t}),...o},r=Object.keys(
a).filter(c=>a[c]),[n,i]=C({name:"",sawOdds:!1}),l=(o.Odds&&!n.sawOdds?"Odds":r.find(c=>c===n.name))??r[0]??"";return e("div",{class:"to-pages",children:[e("div",{class:"to-tabs",children:r.map(c=>e("\
button",{type:"button","aria-pressed":c===l,onClick:()=>i({name:c,sawOdds:!!o.Odds}),children:c},c))}),e("div",{class:"to-leaf",tabIndex:0,role:"group","aria-label":l,children:a[l]})]})}function pt({label:t,
kind:o,onEscape:a,children:r}){let n=P(null);return F(()=>{n.current?.closest("section")?.contains(document.activeElement)&&((n.current?.querySelector("[data-home]")??n.current)?.focus({preventScroll:!0}),
n.current?.scrollIntoView({block:"nearest"}))},[]),e("div",{class:"to-shade",children:e("div",{class:v("to-sheet",o),role:"dialog","aria-label":t,tabIndex:0,ref:n,onKeyDown:i=>i.key==="Escape"&&a?.(),
children:r})})}function gr(t,o){let a=2*Math.ceil(Math.max(1,...t.flat())/2),r=Math.max(t.length-1,1);return{most:a,x:n=>o.left+n/r*(o.width-o.left-o.right),y:n=>o.top+(1-n/a)*(o.height-o.top-o.bottom)}}function vr(t){
return t.map(([o,a],r)=>r?`H${o.toFixed(1)}V${a.toFixed(1)}`:`M${o} ${a}`).join("")}var os=1400,oo={width:420,height:190,left:30,right:14,top:14,bottom:36},br="ABCD";function as({ending:{standings:t,points:o,measure:a},names:r}){let{x:n,y:i,most:s}=gr(t,oo),l=t.length-1,c=r.map((p,d)=>`${p}\
 ${t[l]?.[d]}`).join(", ");return e("svg",{class:"to-standings",viewBox:`0 0 ${oo.width} ${oo.height}`,role:"img","aria-label":`${a}, move by move. At the end: ${c}.`,children:[[0,s/2,s].map(p=>e("g",
{children:[e("path",{class:"rule",d:`M${n(0)} ${i(p)}H${n(l)}`}),e("text",{x:n(0)-6,y:i(p)+4,"text-anchor":"end",children:p})]})),e("text",{x:n(0),y:i(0)+20,children:"the deal"}),e("text",{x:n(l),y:i(
0)+20,"text-anchor":"end",children:["move ",l]}),r.map((p,d)=>e("path",{class:`line seat-${d}`,d:vr(t.map((u,f)=>[n(f),i(u[d]??0)+d*1.5]))})),o.map(({move:p,seat:d},u)=>e("g",{class:`point seat-${d}`,
transform:`translate(${n(p)} ${i(t[p]?.[d]??0)})`,children:[e("circle",{r:"10"}),e("text",{y:"4.5","text-anchor":"middle",children:br[u]})]}))]})}function wr({scene:t,send:o,ending:a,mascot:r,verdict:n,
lookBack:i}){let s=d=>o({do:"replay",move:d}),l=a.standings.length-1,[c,p]=C(!1);return e(pt,{label:"The end of the game",kind:"to-end",onEscape:()=>s(l),children:[e("div",{class:"to-banner",children:[
e(M,{name:r}),e("div",{children:[e("p",{class:"to-title",children:a.title}),a.result&&e("p",{class:"to-result",children:["For the class tally: ",e("output",{"aria-live":"off",children:a.result})]})]})]}),
e("ul",{class:"to-why",children:[a.why.map(d=>e("li",{children:d})),n&&e("li",{children:n})]}),i&&e("div",{class:"to-tabs",children:[e("button",{type:"button","aria-pressed":!c,onClick:()=>p(!1),children:"\
How it went"}),e("button",{type:"button","aria-pressed":c,onClick:()=>p(!0),children:"Luck or skill?"})]}),c&&i,a.measure&&!(c&&i)&&e("div",{class:"to-columns",children:[e("div",{children:[e("p",{class:"\
to-small",children:e("strong",{children:a.measure})}),e(as,{ending:a,names:t.names})]}),e("div",{children:[e("p",{class:"to-row to-small",children:t.names.map((d,u)=>e("span",{class:"to-who-name",children:[
e(D,{seat:u}),d]}))}),a.points.length>0&&e("p",{class:"to-heading",children:"Turning points"}),a.points.map(({move:d,seat:u,text:f},h)=>e(g,{kind:"to-turning",onPress:B(()=>s(d)),children:[e("span",{class:`\
to-seat-mark seat-${u}`,children:br[h]}),e("span",{children:["Move ",d,": ",f]})]}))]})]}),e("div",{class:"to-row to-answers",children:[e(g,{kind:"main",onPress:B(()=>o({do:"play_again"})),children:"P\
lay again"}),e(g,{"data-home":!0,onPress:B(()=>s(0)),children:"Watch the replay"}),e(g,{onPress:B(()=>s(l)),children:"See the table"})]})]})}function xr({scene:t,send:o,last:a}){let{busy:r}=G().link,[
n,i]=C(t.played===0),[s,l]=C(null),{played:c}=t;$(()=>{r||s===null||(s===c?l(null):o({do:"replay",move:s}))},[r,s,c,o]);let p=n&&c<a;$(()=>{let h=p?setTimeout(()=>l(c+1),os):void 0;return()=>clearTimeout(
h)},[p,c]);let d=h=>{i(!1),l(Math.max(0,Math.min(h,a)))},u=()=>{c===a&&l(0),i(!p)},f=s??c;return e("div",{class:"to-replay",role:"group","aria-label":"Replay",children:[e(g,{kind:"main","data-home":!0,
onPress:u,children:p?"Pause":"Play"}),e(g,{off:f===0,onPress:()=>d(f-1),children:"Back"}),e("input",{type:"range","aria-label":"Move",min:0,max:a,value:f,onInput:h=>d(h.currentTarget.valueAsNumber)}),
e(g,{off:f===a,onPress:()=>d(f+1),children:"Next"}),e(g,{onPress:()=>o({do:"replay",move:null}),children:"The result"})]})}var ao=t=>t.closest("[data-arrows]");function kr(t){return[...t?.querySelectorAll("button, [data-tip]")??[]].filter(a=>ao(a)===t)}function yr(t){let[o,a]=[Wt[t.key],t.target],r=kr(ao(a));return!o||!r.
length?!1:(r.at((r.indexOf(a)+o)%r.length)?.focus(),t.preventDefault(),!0)}function _r(t){for(let o of t.querySelectorAll("[data-tip]"))ao(o)||(o.tabIndex=0);for(let o of t.querySelectorAll("[data-arr\
ows]")){let a=kr(o),r=i=>a.find(s=>s.matches(i)),n=r(":focus")??r("[data-home]")??r("button[aria-disabled=false]")??a[0];for(let i of a)i.tabIndex=i===n?0:-1}}function Mr(t,o){try{let{sitters:a,variant:r,seed:n}=JSON.parse(t),i=({kind:l,name:c})=>typeof c=="string"&&o.kinds.some(p=>p.value===l);if(o.counts.includes(a.length)&&a.every(i)&&o.variants.some(l=>l.
value===r))return{sitters:a,variant:r,seed:String(n)}}catch{}return{sitters:o.sitters,variant:o.variant,seed:""}}function Pr(t,o,a){let r=(t.length>1?t.at(-1)?.kind:a.kinds[1]?.value)??"person",n=o===
1?t.map(i=>({...i,kind:"person"})):t;return Array.from({length:o},(i,s)=>n[s]??{kind:r,name:""})}function rs({start:t,sitter:o,seat:a,shown:r,onChange:n}){let i=t.sitters[a],s=i?.kind===o.kind&&!i.name;return e("div",{class:"to-seat-row",children:[e(D,{seat:a}),e("input",{type:"text","aria-label":`\
Name of player ${a+1}`,placeholder:s&&r||`${o.kind==="person"?"Player":"Computer"} ${a+1}`,maxLength:t.longest_name,autocomplete:"off",value:o.name,onInput:l=>n({...o,name:l.currentTarget.value})}),e(
"select",{"aria-label":`Who plays seat ${a+1}`,value:o.kind,onChange:l=>n({...o,kind:l.currentTarget.value}),children:t.kinds.map(({value:l,label:c})=>e("option",{value:l,children:c}))})]})}function qr({
scene:t,send:o,start:a,cover:r}){let n=dt("start screen"),i=Mr(n.text,a),{sitters:s,variant:l,seed:c}=i,p=h=>n.write(JSON.stringify({...i,...h})),d=h=>B(()=>o({do:"start",...i,guided:h})),u=()=>a.can_go_back&&
o({do:"choose",on:!1}),f=t.played>0&&!t.ending&&s.length===a.sitters.length;return e(pt,{label:"New game",kind:"to-start",onEscape:u,children:[e("div",{class:"to-cover",children:[e("div",{class:"to-co\
ver-art",children:r.art.map(h=>e(M,{name:h}))}),e("p",{class:"to-title",children:r.title}),e("p",{children:r.about})]}),e("div",{class:"to-columns",children:[e("div",{children:[e("div",{class:"to-row",
role:"group","aria-label":"How many players",children:[e("span",{class:"to-heading",children:"Players"}),a.counts.map(h=>e(g,{kind:"to-count","aria-label":`${h} player${h>1?"s":""}`,"aria-pressed":h===
s.length,onPress:()=>p({sitters:Pr(s,h,a)}),children:h}))]}),s.map((h,m)=>e(rs,{start:a,sitter:h,seat:m,shown:t.names[m],onChange:k=>p({sitters:s.map((w,x)=>x===m?k:w)})}))]}),e("div",{children:[e("fo\
rm",{"aria-label":"Variant",children:a.variants.map(({value:h,label:m})=>e("label",{class:"to-variant",children:[e("input",{type:"radio",name:"variant",checked:h===l,onChange:()=>p({variant:h})}),e("s\
pan",{children:[e("strong",{children:h})," ",e("small",{children:m})]})]}))}),e(L,{summary:"Choose the deal",children:e(St,{box:{text:c,longest:30,write:h=>p({seed:h})},size:6,placeholder:"any",children:"\
Seed"})})]})]}),e("div",{class:"to-row to-answers",children:[e(g,{kind:"main","data-home":!0,onPress:d(!1),children:"Start the game"}),t.has_guide&&e(g,{kind:"main",onPress:d(!0),children:"First time?\
 Teach me as I play"}),f&&e(g,{onPress:()=>o({do:"reseat",sitters:s}),children:"Change seats only"}),a.can_go_back&&e(g,{onPress:u,children:"Back"})]})]})}function ns({scene:t,send:o}){let a=P(null),r=async n=>{let[i]=n.files??[];i&&o({do:"open",file:await jt(i,t.most_bytes)}),n.value=""};return e(y,{children:[e(g,{onPress:()=>o({do:"choose",on:!0}),children:"\
New game"}),e(g,{off:!t.can_undo,onPress:B(()=>o({do:"undo"})),children:"Undo"}),e(g,{onPress:B(()=>o({do:"save"})),children:"Save"}),e(g,{onPress:()=>a.current?.click(),children:"Open"}),e("input",{type:"\
file",accept:".json",hidden:!0,ref:a,onChange:n=>r(n.currentTarget)})]})}function is({scene:t,send:o,onHelp:a,children:r}){let n=t.seat==null;return e("div",{class:"to-tools",children:[n&&e(ns,{scene:t,
send:o}),e(g,{onPress:a,children:"How to play"}),t.has_guide&&!t.guide&&!t.ending&&!t.start&&e(g,{onPress:()=>o({do:"teach",on:!0}),children:"Teach me"}),n&&r,t.odds_label&&e(lt,{label:t.odds_label,value:t.
odds_on,onChange:i=>o({do:"show_odds",on:i})})]})}function ss({scene:t,send:o,guide:a,mascot:r}){let n=P(null),i=a.waits&&!t.moves.length?a.name:"";return $(()=>{let s=n.current?.closest("section");!i||
!s?.contains(document.activeElement)||s.querySelector(".to-sheet")||(n.current?.querySelector("button")?.focus({preventScroll:!0}),n.current?.scrollIntoView({block:"nearest"}))},[i]),e("div",{class:v(
"to-guide",!a.name&&"quiet"),role:"group","aria-label":"Guide",ref:n,children:[e(M,{name:r}),e("p",{"aria-live":"polite",children:[a.name&&e("strong",{children:["Rule ",a.number,". "]}),a.text]}),a.waits&&
e(g,{kind:"main",onPress:B(()=>o({do:"got_it",name:a.name})),children:"Got it"}),e(g,{onPress:B(()=>o({do:"teach",on:!1})),children:"Stop the guide"})]})}function ls({scene:t,send:o}){return e("div",{
class:"to-copies",role:"group","aria-label":"Copies of this game",children:[e("p",{"aria-live":"polite",children:t.copies}),e(g,{onPress:B(()=>o({do:"switch_copy",moment:t.moment})),children:"Switch t\
o the other copy"})]})}function ds({lines:t,onClose:o}){return e(pt,{label:"How to play",onEscape:o,children:[e("p",{class:"to-title",children:"How to play"}),e("ol",{children:t.map(a=>e("li",{children:a}))}),
e("p",{class:"to-small",children:"Point at any piece, or tap it, to read about it. Some of these are our own house rules: the manual's rules page says which."}),e("div",{class:"to-row to-answers",children:e(
g,{kind:"main","data-home":!0,onPress:o,children:"Back to the game"})})]})}function cs(t,o){for(let a of t.querySelectorAll("[data-part], [data-pointed]"))a.toggleAttribute("data-pointed",o.some(r=>a.
dataset.part?.split(" ").includes(r)))}function ot({cover:t,kind:o,controls:a,sheet:r,verdict:n,lookBack:i,onKey:s,children:l,...c}){let{scene:p,send:d}=c,{moment:u,pace:f,start:h,ending:m,guide:k}=p,
[w,x]=C(!1),[_,q]=[P(null),t.art[0]??""],b=w&&e(ds,{lines:p.help,onClose:()=>x(!1)})||h&&e(qr,{...c,start:h,cover:t})||r||m&&!p.replaying&&e(wr,{...c,ending:m,mascot:q,verdict:n,lookBack:i}),z=!!h;$(()=>x(
I=>I&&!z),[z]);let U=p.opponent&&!w,W=p.seat!=null;$(()=>{if(!U)return;let I=(W?setInterval:setTimeout)(()=>d({do:"opponent",moment:u}),f*1e3);return()=>clearTimeout(I)},[u,U,f,d,W]),F(()=>{_.current&&
(_r(_.current),cs(_.current,k?.part.split(" ")??[]))});let N=I=>{!b&&!I.target.matches("input, select")&&!yr(I)&&s?.(I)},yt=h?"start":r?"sheet":m?"over":p.opponent?"opponent":"person",Q=e(is,{...c,onHelp:()=>x(
!w),children:a});return e(E,{kind:`to-board ${o}`,label:t.title,onKey:N,"data-played":p.played,"data-state":yt,children:[e("div",{class:v("to-frame",W&&"shared",W&&p.moves.length>0&&"my-turn"),children:[
!W&&Q,p.copies&&!h&&e(ls,{...c}),e("div",{class:"to-top",children:[e("p",{class:"to-status",role:"status","aria-atomic":"true",children:[e("strong",{children:[p.turn!=null&&!h&&!m&&e(D,{seat:p.turn}),
p.prompt," "]}),e("span",{class:k&&!h?"to-unseen":"to-news",children:p.news})]}),m&&p.replaying&&!h&&e(xr,{...c,last:m.standings.length-1}),W&&Q]}),k&&!h&&e(ss,{...c,guide:k,mascot:q}),e(A,{}),e("div",
{class:"to-stage",ref:_,children:[e("div",{class:"to-under",inert:!!b,children:l}),b]})]}),e(fr,{moment:u})]})}var Gt=t=>["concert","winter","party","contest"][t]??"";function ht({place:t}){return e(M,{name:["music","food","fun","strength"][t]??"",kind:"to-icon"})}function Nt({card:t,part:o}){return e(T,{kind:v(
`to-lamb colour-${t.colour}`,o),tip:t.label,part:o,children:[e("div",{class:"to-band",children:t.name}),e("div",{class:"to-portrait",children:[e(M,{name:t.art}),e(M,{name:Gt(t.colour),kind:"to-corner"})]}),
e("div",{class:"to-traits",children:t.traits.map((a,r)=>a!==0&&e("span",{class:"to-trait",children:[e(ht,{place:r}),a]}))}),e("div",{class:"to-effect",children:t.effect})]})}function fe({steps:t,full:o,
coming:a}){return e("span",{class:"to-dots",children:Array.from({length:t},(r,n)=>e("span",{class:v("to-dot",n<o?"full":n<a&&"coming")}))})}function me({card:t}){return e(T,{kind:`to-face-chip colour-${t.
colour}`,tip:t.label,children:e(M,{name:t.art})})}var ps=[["lambs","Lambs played"],["events","Next event"]];function zr({scene:{last:t,boards:o},send:a,graph:r}){let[n,i]=C(null),s=n&&r.behind[n[0]*o.length+n[1]],l=r.kind==="lambs"&&t?.played?o[t.board]?.
cards.at(-1):void 0,c=(p,d)=>i(n?.[0]===p&&n[1]===d?null:[p,d]);return e("div",{class:"to-growing",children:[e("div",{class:"to-row",children:ps.map(([p,d])=>e(g,{"aria-pressed":p===r.kind,onPress:()=>a(
{do:"show_graph",kind:p}),children:d}))}),e(tt,{diagram:r.diagram,label:"The graph of this game",chosen:n,marked:t&&l?[t.board,l.colour]:null,onArrow:c}),e("div",{"aria-live":"polite",children:[e("p",
{class:"to-small",children:s?.text??r.about}),s&&s.cards.length>0&&e("div",{class:"to-line","data-arrows":!0,children:s.cards.map(p=>e(me,{card:p}))})]})]})}function ro(t,o,a,r=0){if(!t||!o)return;let n={translate:Y(o,t),scale:a,zIndex:10};O(o,[n,{translate:"0 0",scale:1,zIndex:10}],{duration:550,delay:r})}function Sr({last:t,viewer:o,pilgrim:a},r){if(!t)
return;let n=p=>r.querySelector(p),i=p=>[...r.querySelectorAll(p)],[s,l]=[`.corner-${t.board}`,`[data-seat="${t.seat}"]`];if(t.played){let p=o===t.seat;ro(n(p?".to-hand-cards > *":l),i(`${s} .to-lamb:\
not(.empty)`).pop(),p?1:.4);for(let d of p?i(".to-hand .to-lamb"):[])O(d,[{translate:"110% 0"},{translate:"0 0"}],{duration:400});return}let c=t.cards?i(`${l} .to-face-chip`).slice(-t.cards):[];for(let[
p,d]of c.entries())ro(n(s),d,3.5,p*140);t.ends_round&&ro(n(`.corner-${(a+3)%4} .to-event-top`),n(".to-pilgrim"),1,300)}function Cr({before:t,after:o}){return o===t?e("span",{children:t}):e("span",{children:[t," \u2192 ",e("strong",{class:"to-gain",children:o})]})}function Tr({board:t,preview:o,onClose:a,...r}){let{boards:n}=r.
scene;return e(pt,{label:`Take ${t.name}?`,kind:"to-taking",onEscape:a,children:[e("p",{class:"to-title",children:["Take ",t.name,"?"]}),e("div",{class:"to-offer",children:[t.cards.map(i=>e(Nt,{card:i})),
e("div",{children:[!t.cards.length&&e("p",{children:"This board has no lambs."}),e("p",{class:"to-trait",children:[e(M,{name:"points",kind:"to-icon"}),"Your points: ",e(Cr,{...o.points})]}),e("p",{class:"\
to-small",children:o.effects.join(" ")}),e("p",{class:"to-small",children:["You rest until the next round. If ",t.name," arrives before then, you count ",t.edge," extra"," ",t.trait,"."]})]})]}),e("di\
v",{class:"to-forecast",children:[e("strong",{class:"to-heading",children:"Your line"}),e("strong",{class:"to-heading wide",children:"The events"}),n.map((i,s)=>{let[l,c]=[o.traits[s],o.events[s]];return!l||
!c?null:e(y,{children:[e("span",{class:"to-trait",children:[e(ht,{place:s}),i.trait," ",e(Cr,{...l})]}),e("span",{class:`to-mini-event colour-${s}`,children:[i.name," ",e(fe,{steps:i.steps,full:c.before,
coming:c.after})]}),e("span",{class:v("to-note",c.arrives&&"arrives"),children:c.note})]})})]}),e("div",{class:"to-row to-answers",children:[e(g,{kind:"main","data-home":!0,off:!1,onPress:V(r,t.take),
children:"Take it"}),e(g,{onPress:B(a),children:"Not yet"})]})]})}function $r({scene:t,send:o,arrival:a}){let{board:r,stakes:n,rule:i,outcomes:s}=a,[l,c]=[t.boards[r],t.arrivals_left],p=Math.max(1,...s.
map(d=>d.total));return e(pt,{label:`${l?.name} arrives`,kind:`to-arrival colour-${r}`,children:[e("div",{class:"to-banner",children:[e(M,{name:Gt(r)}),e("div",{children:[e("p",{class:"to-title",children:[
l?.name," arrives!"]}),e("p",{children:i})]}),e("span",{class:"to-chip",children:[e(M,{name:"points"}),e("span",{children:["The chip is worth ",e("strong",{children:n})]})]})]}),s.map(({total:d,bonus:u,
points:f,why:h},m)=>e("div",{class:"to-outcome",style:{"--order":m},children:[e("span",{class:"to-who-name",children:[e(D,{seat:m}),e("strong",{children:t.names[m]})]}),e("div",{children:[e("div",{class:"\
to-total","aria-hidden":"true",children:[e("span",{style:{width:`${(d-u)/p*80}%`}}),u>0&&e("span",{class:"bonus",style:{width:`${u/p*80}%`}}),e(ht,{place:r}),e("strong",{children:d})]}),e("p",{class:"\
to-small",children:[h,u>0&&` That counts ${u} for taking this board.`]})]}),e("strong",{class:v("to-paid",f>0&&"up",f<0&&"down"),children:f>0?`+${f}`:f<0?`\u2212${-f}`:0})]},`${c} ${m}`)),e("div",{class:"\
to-row to-answers",children:e(g,{kind:"main","data-home":!0,off:!1,onPress:B(()=>o({do:"carry_on",left:c})),children:c>1?"Next event":"Carry on"})})]})}var hs={title:"The event boards",about:"Gather a flock of talented lambs, and be ready when each event arrives.",art:["shepherd","singer","baker","juggler","knight","magician","explorer","drummer"]};function us({
scene:t,board:{name:o,steps:a,progress:r,coming:n},place:i}){let s=n>=a?`It arrives this round${i>=t.chips?", if a chip is left":""}.`:n>r?`It will have ${n} after this round, or more.`:"";return e("d\
iv",{class:"to-event-top",children:[e(T,{kind:"to-event-name",tip:`${o}. Lambs of this colour bring it nearer when they are taken.`,children:[e(M,{name:Gt(i)}),e("strong",{children:o})]}),t.pilgrim===
i&&e(T,{kind:"to-pilgrim",tip:`The ${t.pilgrim_name}. After each round he walks clockwise to the next board, and brings that event nearer.`,children:e(M,{name:"traveller"})}),e(T,{kind:"to-track",part:"\
tracks",tip:`${o} has come ${r} of ${a} steps, and arrives when its track is full. ${s}`,children:e(fe,{steps:a,full:r,coming:n})})]})}function fs({onTake:t,...o}){let{scene:a,board:r,place:n}=o,{name:i,
holder:s,edge:l,trait:c,cards:p}=r,d=a.moves.includes(r.play),u=r.play===a.moves[0]||r.take===a.moves[0],f=p.length<r.places?`Put your first lamb on ${i}. Whoever takes the board gets it.`:"This board\
 is full.";return e("div",{class:v(`to-event colour-${n} corner-${n}`,s!=null&&"taken"),role:"group","aria-label":`${i} board`,"data-part":`events board-${n}`,"data-arrows":!0,children:[e(us,{...o}),e(
T,{kind:"to-rule",tip:`When ${i} arrives, everyone adds up the ${c} in their line. ${r.rule} A chip says how many points.`,children:[e(ht,{place:n}),r.rule]}),e("div",{class:"to-places",children:[s==null&&
Array.from({length:r.places},(h,m)=>p[m]?e(Nt,{card:p[m]}):e("div",{class:"to-lamb empty"})),s!=null&&e("p",{class:"to-taken",children:[e(D,{seat:s})," ",a.names[s]," took this board."]}),e("div",{class:"\
to-event-moves",children:[s==null&&e(y,{children:[e(g,{kind:"main","aria-label":`Play here: ${i}`,off:!d,"data-tip":f,"data-part":d?"plays":void 0,"data-home":u&&d?"":void 0,onPress:V(o,r.play),children:"\
Play here"}),e(g,{"aria-label":`Take ${i}`,off:!r.preview,"data-tip":`See what taking ${i} would do${r.preview?`: ${r.preview.summary}`:""}.`,"data-part":p.length?"takes":void 0,"data-home":u&&!d?"":void 0,
onPress:B(t),children:"Take"})]}),e(T,{kind:"to-pawn",tip:`The board's sheep. Whoever takes this board counts ${l} extra ${c} if ${i} arrives this round.`,children:[e(M,{name:"sheep"}),"+",l,e(ht,{place:n})]})]})]})]})}
function ms({scene:t,send:o}){let{may_look:a,hand:r,viewer:n,moment:i,names:s}=t,l=Array.from({length:t.hand_size},()=>e("div",{class:"to-lamb back",children:e(M,{name:"lamb-back"})}));return e("div",
{class:"to-hand",role:"group","aria-label":n==null?"No hand is shown":`The hand of ${s[n]}`,"data-arrows":!0,children:[e("div",{class:"to-hand-cards","data-part":"hand",children:[r?r.map((c,p)=>e(Nt,{
card:c,part:!p&&"next"})):a==null&&l,r?.length===0&&e("p",{children:"Your hand is empty, so take a board."}),a!=null&&e(y,{children:[l.slice(0,2),e(g,{kind:"main","data-key":"look","data-home":!0,off:!1,
onPress:B(()=>o({do:"look",moment:i})),children:["I am ",s[a],": show my hand"]})]})]}),e("div",{class:"to-supply","data-part":"supply",children:[n!=null&&e("strong",{class:"to-who-name",children:[e(D,
{seat:n}),"Your hand"]}),e(T,{kind:"to-count-of",tip:"In each round, everyone plays lambs until they have taken a board.",children:["Round ",t.round]}),e(T,{kind:"to-count-of",tip:"The deck fills the \
hands after each round. When it cannot, the game ends.",children:[t.deck," in the deck"]}),e(T,{kind:"to-count-of",tip:"Each event turns over a chip, which says how many points it is worth. With the l\
ast chip, the game ends.",children:[t.chips," chips left"]})]})]})}function gs({scene:t,player:o}){let{name:a,score:r,totals:n,line:i,out:s}=o,l=e("div",{class:"to-totals",children:[t.boards.map(({trait:c,
name:p},d)=>e(T,{kind:"to-trait",tip:`${a} has ${n[d]} ${c}, which counts in ${p}.`,children:[e(ht,{place:d}),n[d]]})),e(T,{kind:v("to-cleric",s&&"out"),tip:`The ${t.cleric_name} of ${a} ${s?"is leadi\
ng the lambs home, so that player rests until the next round":"comes out when that player takes a board"}.`,children:[e(M,{name:"shepherd"}),s&&"rests"]})]});return e(wt,{player:o,beside:l,children:[e(
T,{kind:"to-score",tip:`${a} has ${r} points.`,children:[e(M,{name:"points"}),r]}),e("div",{class:"to-line",children:i.map(c=>e(me,{card:c}))})]})}function vs({boards:t}){return e("div",{class:"to-leg\
end","data-part":"legend","data-arrows":!0,children:t.map(({trait:o,name:a},r)=>e(T,{kind:"to-trait",tip:`${o} is a trait. It counts when ${a} arrives.`,children:[e(ht,{place:r}),o]}))})}function bs({
odds:t}){return e(y,{children:[e(j,{header:t.header,rows:t.rows}),e(L,{summary:"Why?",children:e("p",{class:"to-small",children:[t.note," ",t.why]})})]})}function no(t){let{scene:o}=t,a=vt(o.played,l=>Sr(
o,l)),[r,n]=C(null),i=r?.moment===o.moment?o.boards[r.place]:void 0,s=o.arrival&&e($r,{...t,arrival:o.arrival})||i?.preview&&e(Tr,{...t,board:i,preview:i.preview,onClose:()=>n(null)});return e(ot,{...t,
cover:hs,kind:"to-event-boards",sheet:s,children:e("div",{class:"to-table",ref:a,children:[e("div",{class:"to-felt",children:[e("div",{class:"to-square",children:o.boards.map((l,c)=>e(fs,{...t,board:l,
place:c,onTake:()=>n({place:c,moment:o.moment})}))}),e(ms,{...t})]}),e("div",{class:"to-side",children:[e(vs,{boards:o.boards}),e("div",{class:"to-players","data-arrows":!0,children:o.players.map(l=>e(
gs,{scene:o,player:l}))}),e(et,{scene:o,pages:{Graph:o.graph&&e(zr,{...t,graph:o.graph}),Odds:o.odds&&e(bs,{odds:o.odds})}})]})]})})}function at(t,o,a){let r=2*Math.PI*t/o,n=i=>`${(50+a*i).toFixed(2)}%`;return{left:n(Math.sin(r)),top:n(-Math.cos(r))}}function Br(t,o){return Math.cos(2*Math.PI*t/o)<0}function Er(t,o,a,r){return Array.
from({length:2*o+1},(n,i)=>({...at(t-o+i/2,a,r),marginTop:i%2?"-3%":"0"}))}var Ar=130;function Bt({places:t,...o}){return e("div",{class:"to-meadow",role:"group",style:`--card:${Math.min(16.5,152/t)}cqw`,...o})}function Et({place:t,places:o,radius:a,tip:r}){return e(T,{kind:"\
to-placed to-martin",tip:r,style:at(t,o,a),children:e(M,{name:"martin",kind:Br(t,o)&&"mirrored"})})}function At(t,o,a,r,n){return O(t,Er(o,a,r,n),{duration:a*Ar,easing:"linear"}),a*Ar}var io=t=>t==="d\
og"?"Guff":t;function xt({good:t,kind:o}){return e("span",{class:v("to-face",o),children:[e(M,{name:t}),e("span",{class:"to-name",children:io(t)})]})}function ge(){return e("span",{class:"to-back",children:e(
M,{name:"back"})})}function ve({hut:t}){return e(T,{kind:"to-hut",tip:t.label,children:[e("div",{class:"to-roof"}),e("div",{class:"to-walls",children:t.slots.map(({kind:o,held:a})=>e("div",{class:v("to-slot",a&&"held"),
"data-kind":o,children:[e(M,{name:o}),io(o),a&&e("span",{class:"to-tick",children:"\u2713"})]}))})]})}function be({built:t,needed:o}){return e(T,{kind:"to-built",tip:`${t} of ${o} huts built.`,children:[
Array.from({length:o},(a,r)=>e(M,{name:"hut",kind:r>=t&&"not-yet"})),`\xA0${t}/${o}`]})}var so=19;function Lr({last:t,martin:o,cards:a},r){let n=w=>r.querySelector(w),[i,s,l]=[n(`[data-place="${o}"]`),n(`[data-seat="${t?.seat}"]`),n(".to-stack")];if(!t||!i||!s||!l)return;let c=At(n(".to-\
martin"),o,t.step,a.length,so);if(O(i.querySelector(".shown"),$t,{delay:c,duration:200}),!t.refill)return;let p={opacity:1,translate:"0 0",scale:"1 1"},d={opacity:.4,translate:Y(i,s),scale:"0.6 0.6"},
u={...p,translate:Y(i,l),scale:"0.78 0.78"},f={...p,scale:"0 1"},h=[f,{...p,offset:.2},{...p,offset:.6},d],m=[u,{...p,offset:.4},{...p,offset:.8},f];O(n(".passing.taken"),h,{delay:c,duration:900,easing:"\
linear"}),O(n(".passing.refill"),m,{delay:c+700,duration:800,easing:"linear"});let k=t.built?[...s.querySelectorAll(".to-built .to-art:not(.not-yet)")].pop():s.querySelector(t.card==="dog"?".to-dogs":
`[data-kind="${t.card}"] .to-tick`);O(k,[{scale:0},{scale:1.4},{scale:1}],{delay:c+800,duration:300})}function lo({scene:{answer:t,names:o}}){let a=t?.bar;return e("div",{class:v("to-win",a?.kind,o.length===2&&"duel"),role:"group","aria-label":"Who will win?",children:[e("p",{children:[e("strong",{children:"\
Who will win?"})," ",a?e(y,{children:[e("span",{class:"to-win-kind",children:a.label})," ",a.basis]}):"Working it out\u2026"]}),e("div",{class:"to-win-track","aria-hidden":"true",children:o.map((r,n)=>e(
"span",{class:`seat-${n}`,style:{width:`${a?.shares[n]?.low??0}%`}}))}),e("div",{class:"to-win-shares",children:[o.map((r,n)=>e("span",{class:"to-who-name",children:[e(D,{seat:n}),e("span",{class:"to-\
unseen",children:[r,": "]}),e("strong",{children:a?.shares[n]?.text??"\u2026"})]})),e("small",{children:a?.rest})]})]})}function we({scene:t,send:o}){let a=t.answer?.luck;return a?e("div",{class:"to-l\
uck",children:[e("div",{children:[e("p",{children:e("strong",{children:a.verdict})}),e(j,{header:a.header,rows:a.rows}),e("p",{children:"Luck is what the hidden cards did. Skill is what both players\u2019 \
choices did. \xB1 says how far out a number may be."})]}),e("div",{children:[e("p",{children:e("strong",{children:a.costly.length?"The moves that cost most":"No move clearly cost anything."})}),a.costly.
map(({move:r,seat:n,text:i,detail:s})=>e(g,{kind:"to-turning",onPress:B(()=>o({do:"replay",move:r-1})),children:[e(D,{seat:n}),e("span",{children:[i," ",e("small",{children:s})]})]}))]})]}):e("p",{class:"\
to-luck",children:t.problem||"Weighing luck against skill\u2026"})}var ws=[1,2,3,4,5,6,7,8,9,10];function Hr({scene:t,send:o,odds:a}){let{within:r,strategy:n}=a,i=a.chances.map((s,l)=>[l+1,s,t.answer?.hut?.[l]??"\u2026"]);return e(y,{children:[e(j,{header:["Move","A \
card now",a.hut_heading],rows:i}),e("div",{class:"to-row to-small",children:[e(K,{label:"Turns ahead",options:ws,value:r,onChange:s=>o({do:"look_ahead",within:s,strategy:n})}),e(K,{label:"Then play",options:a.
strategies,value:n,onChange:s=>o({do:"look_ahead",within:r,strategy:s})})]}),e("p",{class:"to-small",children:a.basis}),t.problem&&e("p",{class:"to-error",children:t.problem}),e(L,{summary:"Why?",children:a.
why.map(s=>e("p",{class:"to-small",children:s}))})]})}function Fr({scene:t}){let o=P(t.answer?.gap);if(o.current=t.answer?.gap??o.current,!o.current||t.ending)return null;let{rows:a,reasons:r}=o.current;
return e(L,{summary:"Why are my own odds different?",children:[e(j,{header:["The hut within five turns","Exact"],rows:t.answer?a:a.map(([n])=>[n,"\u2026"])}),t.answer&&r.map(n=>e("p",{children:n}))]})}
function Rr(t){let{scene:o}=t,a=o.answer?.review;return a?e(y,{children:[o.names.length===2&&e(we,{...t}),o.answer?.luck&&e("p",{class:"to-small",children:o.answer.luck.about}),e("p",{children:a.summary}),
e("p",{class:"to-small",children:a.about}),e(j,{header:a.header,rows:a.rows})]}):e("p",{class:"to-small",children:o.problem||"Looking back over every move\u2026"})}function Dr({scene:{question:t,slices:o},
send:a}){$(()=>{t&&a({do:"work_out",question:t})},[t,o,a])}var xs=37.5,ks={title:"The goods circle",about:"Walk the mammoth, flip a card, and remember what you saw. Three goods build a hut.",art:["martin","berry","fish","hut","pot","arrowhead","dog"]};function ys({
card:t,place:o,...a}){let{cards:r,martin:n,moves:i,last:s}=a.scene,l=t.steps.find(c=>i.includes(c));return e("button",{type:"button",class:v("to-card to-placed",l!==void 0&&"reachable"),style:at(o,r.length,
xs),"aria-disabled":!l,"data-place":o,"data-tip":t.tip,"data-part":v("cards",l!==void 0&&"reach",o===n&&"martin-card"),"data-home":l===1?"":void 0,onClick:V(a,l),children:[e("span",{class:"to-unseen",
children:t.label}),e("span",{"aria-hidden":"true",children:[e(ge,{}),t.remembered&&e(xt,{good:t.remembered,kind:"remembered"}),t.shown&&e(xt,{good:t.shown,kind:"shown"}),e("span",{class:"to-letter",children:t.
letter}),l&&e("span",{class:"to-badge",children:t.steps.join(",")}),l&&t.chance&&e("span",{class:"to-tag",children:t.chance}),o===n&&s?.refill&&e(y,{children:[e(xt,{good:s.refill,kind:"passing refill"}),
e(xt,{good:s.card,kind:"passing taken"})]})]})]})}function _s({player:t}){let o=t.dogs>0&&e(T,{kind:"to-dogs",tip:"Guff the dog counts as any one good.",children:[e(M,{name:"dog"}),"Guff",t.dogs>1&&` \
\xD7 ${t.dogs}`]}),a=e("div",{class:"to-row",children:[e(be,{built:t.built,needed:t.to_build}),o]});return e(wt,{player:t,beside:a,children:e(ve,{hut:t.hut})})}function Ms(t){let{steps:o,hint:a,moves:r}=t.
scene;return e("div",{class:"to-row to-steps",role:"group","aria-label":"Moves","data-arrows":!0,children:["Move Martin",o.map(n=>e(g,{kind:v("main to-step",a.includes(n)&&"hinted"),"aria-label":`Move\
 Martin ${n}`,off:!r.includes(n),onPress:V(t,n),children:n}))]})}function co(t){let{scene:o,send:a}=t,r=vt(o.played,s=>Lr(o,s));Dr(t);let n=e(g,{off:!o.moves.length||!!o.start,onPress:()=>a({do:"hint"}),
children:"Hint"}),i={Chain:o.chain&&e(ue,{chain:o.chain,children:e(Fr,{...t})}),Odds:o.odds&&e(Hr,{...t,odds:o.odds}),"Who will win?":o.odds&&o.names.length>2&&e(lo,{...t}),Review:o.ending&&o.question&&
e(Rr,{...t})};return e(ot,{...t,cover:ks,kind:"to-goods-circle",controls:n,verdict:o.answer?.review?.summary,lookBack:o.question&&o.names.length===2&&e(we,{...t}),onKey:s=>V(t,Number(s.key))(s),children:e(
"div",{class:"to-table",ref:r,children:[e(Bt,{places:o.cards.length,"aria-label":"The circle of cards, clockwise","data-arrows":!0,children:[o.cards.map((s,l)=>e(ys,{...t,card:s,place:l},s.letter)),e(
T,{kind:"to-card to-stack to-placed",tip:o.stack_label,part:"stack",style:at(0,1,0),children:[e(xt,{good:o.stack}),e("span",{class:"to-tag",children:"stack"})]}),e(Et,{place:o.martin,places:o.cards.length,
radius:so,tip:"Martin the mammoth. Everyone moves him, clockwise, and turns over the card where he stops."})]}),e("div",{class:"to-side",children:[!o.ending&&e(Ms,{...t}),o.odds&&o.names.length===2&&e(
lo,{...t}),e("div",{class:v("to-players",o.players.length>2&&"crowded"),"data-arrows":!0,children:o.players.map(s=>e(_s,{player:s}))}),e(et,{scene:o,pages:i})]})]})})}function Ps({scene:t}){return t.hints.length?e("table",{class:"to-model-hints",children:[e("thead",{children:e("tr",{children:[e("th",{scope:"col",children:"Move"}),e("th",{scope:"col",children:t.hint_measure}),
e("th",{scope:"col",children:"Verdict"})]})}),e("tbody",{children:t.hints.map(({move:o,value:a,verdict:r})=>e("tr",{class:r.startsWith("best")?"best":void 0,children:[e("th",{scope:"row",children:o}),
e("td",{children:a}),e("td",{children:r})]}))})]}):t.hint_problem?e("p",{class:"to-small",children:t.hint_problem}):null}function po(t){let{scene:o}=t,a={title:o.title,about:"Choose who plays.",art:["\
die"]};return e(ot,{...t,cover:a,kind:"to-model",children:e("div",{class:"to-table",children:[e(pe,{scene:o.tabletop,play:r=>V(t,r),children:o.cover&&e(g,{kind:"main",off:!1,onPress:()=>t.send({do:"lo\
ok",moment:o.moment}),children:o.cover})}),e("div",{class:"to-side",children:[e("p",{class:"to-heading",children:o.title}),e("div",{class:"to-players",children:o.players.map(r=>e(wt,{player:r,children:null}))}),
e(Ps,{scene:o}),o.guesses.map(r=>e("p",{class:"to-small",children:r})),e(et,{scene:o,pages:{}})]})]})})}var qs={title:"The board",about:"Choose who plays.",art:["points"]};function ho(t){let{scene:o}=t;return e(ot,{...t,cover:qs,kind:"to-plain",children:e("div",{class:"to-table",children:[e("div",{class:"\
to-side",children:[e("pre",{children:o.text}),e("div",{class:"to-row","data-arrows":!0,children:o.moves.map(a=>e(g,{kind:"main",off:!1,onPress:V(t,a),children:a}))})]}),e("div",{class:"to-side",children:e(
et,{scene:o,pages:{}})})]})})}var zs={title:"The village",about:"Turn over forest tokens to walk round the village. Collect goods, and build your huts.",art:["dog","tree","tooth","hut","berry","post","martin"]},uo=39.5,Ss={"constr\
uction site":"hut","trading post":"post"},Cs={"construction site":"build","trading post":"trade"},Or=({name:t})=>e(M,{name:Ss[t]??t});function Ts({token:t,...o}){let{moves:a,tokens:r,last:n}=o.scene,i=a.
includes(t.move),s=n?.swap.includes(r.indexOf(t)+1),l=t.up?"It stays up until someone visits the construction site.":"It hides a number to walk, or a space to go to.";return e("button",{type:"button",
class:v("to-token",t.up?"up":t.face&&"remembered",i&&"reachable",s&&"swapped"),"aria-disabled":!i,"data-key":t.move,"data-tip":`${t.label}. ${l}`,"data-part":n?.move===t.move?"last-token":void 0,"data\
-home":t.move===a[0]?"":void 0,onClick:V(o,t.move),children:[e("span",{class:"to-unseen",children:t.label}),e("span",{class:"to-token-face","aria-hidden":"true",children:[" ",t.face&&/\d/.test(t.face)?
e("strong",{children:t.face}):e(Or,{name:t.face??"tree"}),e("span",{class:"to-token-letter",children:t.letter})]})]})}function $s({choice:t,...o}){let{move:a,label:r,verb:n,art:i,card:s}=t,l=i.map(c=>e(
M,{name:c,kind:s&&"as-card"}));return e(g,{kind:i.length>0&&"main",off:!1,"data-key":a,"data-home":a===o.scene.moves[0]?"":void 0,onPress:V(o,a),children:[e("span",{class:"to-unseen",children:r}),e("s\
pan",{class:"to-choice-face","aria-hidden":"true",children:n==="trade"?["Give",l[0],"for",l[1]]:n==="build"?["Build",...l]:[...l,r]})]})}function Bs(t){let{spaces:o,tokens:a,martin:r,players:n,odds:i,
choices:s,moves:l}=t.scene,c=s.length>0&&l.length>0,p=d=>at(d,o.length,uo);return e(Bt,{places:o.length,"aria-label":"The ring of spaces, clockwise","data-arrows":!0,children:[e("div",{class:"to-fores\
t",role:"group","aria-label":"Forest tokens","data-part":"forest","data-arrows":!0,inert:c,children:a.map(d=>e(Ts,{...t,token:d},d.move))}),c&&e("div",{class:v("to-choices",s.length>7&&"many"),role:"g\
roup","aria-label":"Choices","data-part":"choices","data-arrows":!0,children:s.map(d=>e($s,{...t,choice:d},d.move))}),o.map((d,u)=>e(T,{kind:"to-space to-placed",part:"spaces",tip:d.label+(i?` Chance ${i.
spaces[u]}.`:""),style:p(u),children:[e(Or,{name:d.name}),e("span",{class:"to-name",children:Cs[d.name]??d.name}),e("span",{class:"to-stock",children:d.empty?"none left":d.stock.map(f=>e(M,{name:f}))}),
i&&e("span",{class:"to-tag",children:i.spaces[u]})]})),r!=null&&e(Et,{place:r,places:o.length,radius:uo,tip:"Martin the mammoth. Land on his space, and you may ride with him to any goods space."}),n.map(
({seat:d,name:u,space:f})=>e(T,{kind:`to-figure to-placed seat-${d}`,tip:`The figure of ${u}.`,style:p(f),children:e("span",{children:d+1})}))]})}function Es({player:t}){let{items:o,cards:a}=t;return e(
wt,{player:t,beside:e(be,{built:t.built,needed:t.to_build}),children:e(T,{kind:"to-things",tip:`${t.label}.`,children:[o.map(r=>e(M,{name:r,kind:`holds-${r}`})),a.map(r=>e(M,{name:r,kind:"as-card"})),
!o.length&&!a.length&&"no goods"]})})}function As({odds:t,deck:o}){return e("div",{class:"to-small",children:[t.facts.map(a=>e("p",{children:a})),o>0&&e("p",{children:["The deck has ",o," cards."]}),e(
L,{summary:"Why?",children:t.why.map(a=>e("p",{children:a}))})]})}function Ls({last:t,players:o,spaces:a},r){if(!t)return;let n=u=>r.querySelector(u),i=u=>At(n(u),o[t.seat]?.space??0,t.steps,a.length,
uo),s=i(`.to-figure.seat-${t.seat}`),[l,c]=[r.querySelectorAll(".to-space")[o[t.seat]?.space??0],t.gained&&n(`[data-seat="${t.seat}"] .holds-${t.gained}`)];if(l&&c){let u={translate:Y(c,l),scale:1.5,position:"\
relative",zIndex:10};O(c,[{...u,opacity:0},{...u,opacity:1,offset:.1},{translate:"0 0",scale:1}],{delay:s,duration:700})}t.move.startsWith("ride")&&i(".to-martin"),O(n(`.to-token[data-key="${t.move}"]`),
$t,{duration:200});let[p,d]=t.swap.map(u=>n(`[data-key="turn ${u}"]`));if(!(!p||!d))for(let[u,f]of[[p,Y(p,d)],[d,Y(d,p)]])O(u,[{translate:f,zIndex:5},{translate:"0 0",zIndex:5}],{delay:s+300,duration:900})}
function fo(t){let{scene:o}=t,a=vt(o.played,r=>Ls(o,r));return e(ot,{...t,cover:zs,kind:"to-village",children:e("div",{class:"to-table",ref:a,children:[e(Bs,{...t}),e("div",{class:"to-side",children:[
e("div",{class:"to-huts",role:"group","aria-label":"Huts to build","data-part":"huts","data-arrows":!0,children:o.huts.map(r=>e(ve,{hut:r}))}),e("div",{class:v("to-players",o.players.length>2&&"crowde\
d"),"data-arrows":!0,children:o.players.map(r=>e(Es,{player:r}))}),e(et,{scene:o,pages:{Odds:o.odds&&e(As,{odds:o.odds,deck:o.deck})}})]})]})})}function Hs({card:{letter:t,face:o,hit:a},onFlip:r}){let n=P(null);return F(()=>{o&&O(n.current,$t,{duration:200})},[o]),e("button",{type:"button",class:"to-card",ref:n,onClick:i=>i.detail<2&&r(),children:[
e("span",{class:"to-unseen",children:`Card ${t}, ${o?"":"face down"}`}),o?e(xt,{good:o,kind:a&&"hit"}):e(ge,{}),o&&e("span",{class:"to-tag",children:a?"\u2713 hit":"\u2717 miss"})]})}function mo({scene:t,
send:o}){return e(E,{kind:"to-flips",label:"Cards to flip",children:[e("p",{role:"status",children:["You want: ",t.wanted,". ",e("strong",{children:t.news})]}),e(A,{}),e("div",{class:"to-spread",children:t.
cards.map((a,r)=>e(Hs,{card:a,onFlip:()=>o({do:"flip",place:r})},a.letter))}),e("div",{class:"to-row",children:[e(g,{onPress:()=>o({do:"clear"}),children:"Start again"}),e("strong",{children:t.count}),
t.tries.map(a=>e("span",{class:"to-try",children:a.map(r=>r?"\u2713":"\u2717").join("")}))]})]})}function xe({children:t}){return e("div",{class:"to-bench",children:t})}function ke(t){let[o,a]=[P(null),P(t)];return $(()=>{let r=o.current?.closest("section")?.matches(":focus-within, :hover");t!==a.
current&&r&&o.current?.scrollIntoView({block:"nearest",behavior:to()?"auto":"smooth"}),a.current=t},[t]),o}var Fs={ArrowUp:[-1,0],ArrowDown:[1,0],ArrowLeft:[0,-1],ArrowRight:[0,1]};function rt({name:t,colour:o}){return e("span",{class:`to-state-tag ${J(o)}`,title:t,children:t})}function ye({caption:t,names:o,
cell:a,chosen:r,lit:n,onChoose:i}){let[s,l]=C([0,0]),c=(u=0)=>Math.max(0,Math.min(u,o.length-1)),p=(u,f,h)=>{let m=Fs[u.key];if(!m)return;u.preventDefault(),u.currentTarget.closest("table")?.querySelectorAll(
"button")?.[c(f+m[0])*o.length+c(h+m[1])]?.focus()},d=(u,f)=>{let{shows:h,says:m,isEmpty:k}=a(u,f);return e("button",{type:"button",class:v(k&&"empty"),tabIndex:u===c(s[0])&&f===c(s[1])?0:-1,"aria-lab\
el":`${o[u]} to ${o[f]}: ${m}`,"aria-pressed":u===r?.[0]&&f===r[1],onFocus:()=>l([u,f]),onKeyDown:w=>p(w,u,f),onClick:()=>i(u,f),children:h})};return e("div",{class:v("to-matrix",o.length>7&&"crowded"),
children:e("table",{children:[e("caption",{children:t}),e("thead",{children:e("tr",{children:[e("th",{scope:"col",children:"from\xA0\u2193 to\xA0\u2192"}),o.map((u,f)=>e("th",{scope:"col",children:e(rt,
{name:u,colour:f})}))]})}),e("tbody",{children:o.map((u,f)=>e("tr",{class:v(J(f),f===n&&"lit"),children:[e("th",{scope:"row",children:e(rt,{name:u,colour:f})}),o.map((h,m)=>e("td",{children:d(f,m)}))]}))})]})})}function jr(t){let o=Math.max(...t.flatMap(a=>[a.seen,a.exact]));return t.length>5&&[.25,.5].find(a=>o<=a)||1}function Wr({bar:t,full:o}){return t?e(y,{children:[e("td",{class:"to-chain-seen",children:e(
"div",{children:[e("span",{class:"to-chain-track",children:[e("span",{class:"to-chain-fill",style:{width:`${t.seen/o*100}%`}}),e("span",{class:"to-chain-pin",style:{left:`${t.exact/o*100}%`}})]}),e("s\
pan",{children:t.seen_text})]})}),e("td",{class:"to-chain-exact",children:[t.exact_text," ",e("small",{children:t.fraction})]})]}):null}function Ir({scene:t}){let[o,a]=[jr(t.now),jr(t.visits)],r=t.walkers===
1?"walker":"walkers";return e("table",{class:"to-chain-bars","aria-label":"The walkers beside the exact values, rounded",children:[e("thead",{children:[e("tr",{children:[e("td",{rowSpan:2,class:"to-ch\
ain-who"}),e("th",{scope:"colgroup",colSpan:2,children:t.walkers===1?"Where it is now":"Where they are now"}),e("th",{scope:"colgroup",colSpan:2,children:"Share of visits"})]}),e("tr",{children:[e("th",
{scope:"col",children:r}),e("th",{scope:"col",class:"to-chain-exact",children:"chance"}),e("th",{scope:"col",children:"so far"}),e("th",{scope:"col",class:"to-chain-exact",children:"long run"})]})]}),
e("tbody",{children:t.names.map((n,i)=>e("tr",{class:J(i),children:[e("th",{scope:"row",class:"to-chain-who",children:e(rt,{name:n,colour:i})}),e(Wr,{bar:t.now[i],full:o}),e(Wr,{bar:t.visits[i],full:a})]}))}),
e("tfoot",{children:[e("tr",{hidden:t.names.length<=5,children:[e("td",{class:"to-chain-who"}),[o,a].map(n=>e("td",{colSpan:2,children:n<1&&`A full bar is ${n*100}%.`}))]}),e("tr",{children:[e("td",{class:"\
to-chain-who"}),e("td",{colSpan:4,children:"Pins are calculated. Percentages are rounded."})]})]})]})}function Vr(t){return o=>{o.preventDefault(),t()}}function Rs({arrow:t,change:o}){let{link:a,redraw:r}=G(),n=P(null);return n.current?.isSent&&!a.busy&&(n.current=null),$(()=>{!n.current||n.current.isSent||
a.busy||(n.current.isSent=!0,o(`${n.current.percent}/100`))}),e("input",{type:"range","aria-label":"Chance","aria-valuetext":t.text,step:5,value:n.current?.percent??t.chance*100,onInput:i=>{n.current=
{percent:i.currentTarget.valueAsNumber,isSent:!1},r()}})}function Gr({scene:t,send:o,arrow:a}){let{source:r,target:n}=a,[i,s]=C(null),l=p=>{s(null),o({do:"change",source:r,target:n,chance:p})},c=()=>i!==
null&&l(i);return e("form",{class:"to-bench-card chosen","aria-label":"Change the arrow",onSubmit:Vr(c),children:[e("div",{class:"to-row",children:[e("span",{children:[e(rt,{name:t.names[r],colour:r}),
" \u2192"," ",e(rt,{name:t.names[n],colour:n})]}),e("input",{type:"text","aria-label":"Chance, such as 1/4 or 25%",size:5,maxLength:20,autocomplete:"off",value:i??a.text,onFocus:p=>p.currentTarget.select(),
onInput:p=>s(p.currentTarget.value),onBlur:c}),e(Rs,{arrow:a,change:l}),e(g,{onPress:()=>o({do:"close"}),children:"Done"})]}),e("div",{class:"to-chain-row",role:"img","aria-label":a.total,children:a.row.
map((p,d)=>e("span",{class:v(J(d),d===n&&"chosen"),style:{width:`${p*100}%`},children:p>=.15&&t.matrix[r]?.[d]}))}),e("p",{class:"to-small",children:["A row adds up to 1. ",a.rule," A change restarts \
the walk."]})]})}function Nr({scene:t,send:o}){let a=dt("name"),r=()=>o({do:"add",name:a.text});return e("form",{class:"to-bench-card","aria-label":"Change the chain",onSubmit:Vr(r),children:[e("stron\
g",{children:"Change the chain"}),e("p",{class:"to-small",children:"Choose an arrow, or a number in the matrix. Choose a 0 to make a new arrow."}),e("div",{class:"to-row",children:[t.can_add&&e(y,{children:[
e(St,{box:a,size:9,placeholder:"Name",children:e("span",{class:"to-unseen",children:"Name of a new state"})}),e(g,{onPress:r,children:"Add a state"})]}),e(g,{off:!t.is_changed,onPress:()=>o({do:"clear"}),
children:"Undo all"})]})]})}var[Ds,Os,js]=[750,45,230],Ws=[[1,"1 walker"],[1e3,"1,000 walkers"]];function Is({scene:t}){let o=t.walkers===1,a=t.moves.flatMap(([r,n,i=0])=>{let s=t.diagram.arrows.find(c=>c.source===r&&c.target===
n),l=o?1:Math.ceil(i/t.walkers*Os);return Array.from({length:l},(c,p)=>e("circle",{r:o?8:4,style:{offsetPath:`path("${s?.whole}")`,animationDelay:`${p/l*js}ms`}}))});return e("g",{class:"to-chain-dots",
children:a},t.steps)}function Vs({scene:t,send:o}){let{link:a}=G(),[r,n]=C(!1),i=r&&t.can_step;$(()=>{if(!i)return;let l=()=>a.busy||document.hidden||o({do:"step",times:1});l();let c=setInterval(l,Ds);
return()=>clearInterval(c)},[i]);let s=(l,c)=>{n(!1),o({do:"release",walkers:l,start:c})};return e(y,{children:[e("div",{class:"to-chain-controls",children:[e("div",{class:"to-row",children:[e("span",
{class:"to-chain-crowds",role:"group","aria-label":"How many walk",children:Ws.map(([l,c])=>e(g,{"aria-pressed":l===t.walkers,onPress:()=>s(l,t.start),children:c}))}),e(K,{label:"from",options:t.names,
value:t.names[t.start]??"",onChange:l=>s(t.walkers,t.names.indexOf(l))})]}),e("div",{class:"to-row",children:[[1,10,100].map(l=>e(g,{kind:"main",off:!t.can_step,"aria-label":l===1?"Step":`+${l} steps`,
onPress:()=>o({do:"step",times:l}),children:l===1?"Step":`+${l}`})),e(g,{kind:"to-chain-run",off:!t.can_step,onPress:()=>n(!i),children:i?"Pause":"Run"}),e(g,{off:!t.steps,onPress:()=>s(t.walkers,t.start),
children:"Restart"})]})]}),e("p",{class:"to-chain-news",role:"status","aria-live":i?"off":"polite",children:t.news})]})}function Gs({scene:t,send:o}){return e("div",{class:"to-bench-card to-chain-answ\
ers","aria-live":"polite",children:[e("div",{class:"to-row",children:[e(K,{label:"Mean wait for",options:t.any_end?[...t.names,t.any_end]:t.names,value:t.names[t.goal]??t.any_end,onChange:a=>o({do:"ai\
m",goal:t.names.indexOf(a)})}),e("strong",{class:"to-chain-wait",children:t.wait.mean})]}),e("p",{class:"to-small",children:[t.wait.why," ",t.wait_before&&e("em",{children:["Before your changes: ",t.wait_before,
"."]})]}),e("p",{class:"to-small",children:[e("strong",{children:[t.long_run,"."]})," ",t.long_run_why]})]})}function go(t){let{scene:o,send:a}=t,r=o.chosen&&[o.chosen.source,o.chosen.target],n=o.walkers===
1,i=n?o.now.findIndex(p=>p.seen):null,s=(p,d)=>a({do:"choose",source:p,target:d}),l=(p,d)=>{let u=o.matrix[p]?.[d]??"";return{shows:u,says:u,isEmpty:u==="0"}},c=ke(`${r}`);return e(E,{kind:"to-chain",
label:"A chain to play with",children:e(xe,{children:[e(Vs,{...t}),e("div",{class:"to-bench-picture",children:e(tt,{diagram:o.diagram,label:"The chain's states and arrows",lit:i,fills:n?void 0:o.now.map(
p=>p.seen),marked:n?o.moves[0]?.slice(0,2):null,chosen:r,onArrow:s,children:e(Is,{scene:o})})}),e("div",{class:`to-chain-numbers ${o.names.length>5?"many":""}`,children:[e(Ir,{scene:o}),e(ye,{caption:"\
Chances for one step",cell:l,chosen:r,lit:i,names:o.names,onChoose:s})]}),e("div",{class:"to-bench-side",children:[e("div",{ref:c,"data-home":!0,tabIndex:-1,children:[o.chosen?e(Gr,{...t,arrow:o.chosen},
`${r}`):e(Nr,{...t}),e(A,{})]}),e(Gs,{...t})]}),e(L,{summary:"This chain in Python",children:[e("pre",{children:o.code}),e("p",{children:["The explorer's ",e("code",{children:".chain"})," gives it too\
."]})]})]})})}function Ns({scene:t,send:o}){let a=t.cards.map(({name:r,copies:n,most:i,colour:s})=>[r,e(K,{unlabelled:!0,label:r,options:[...Array(i+1).keys()],value:n,onChange:l=>o({do:"change",card:r,copies:l,colour:s})}),
e(K,{unlabelled:!0,label:`Colour of ${r}`,options:t.events,value:s,onChange:l=>o({do:"change",card:r,copies:n,colour:l})})]);return e("div",{class:"to-deck",children:[e(j,{header:["Card","Copies","Col\
our"],rows:a}),e(g,{onPress:()=>o({do:"clear"}),children:"Start again"})]})}function vo(t){let{scene:o,send:a}=t,{behind:r,events:n}=o,i=o.rows.map(([s,...l],c)=>[s,...l.map((p,d)=>e(g,{"aria-label":`${s}\
 to ${n[d]}: ${p}`,"aria-pressed":c===o.chosen[0]&&d===o.chosen[1],onPress:()=>a({do:"choose",source:c,target:d}),children:p}))]);return e(E,{kind:"to-explorer",label:"The deck graph",children:[e(Ns,{
...t}),e("div",{class:"to-deck-graph",children:[e(A,{}),e(tt,{diagram:o.diagram,label:"Events and their arrows",chosen:o.chosen,onArrow:(s,l)=>a({do:"choose",source:s,target:l})}),e(L,{summary:"The nu\
mbers",children:e(j,{header:["From",...n],rows:i})}),e("p",{class:"to-small",children:o.findings}),e("div",{class:"to-behind",role:"status",children:[e("strong",{children:r?.title??"Click an arrow to \
see the cards behind it."}),r&&r.rows.length>0&&e(j,{header:r.header,rows:r.rows})]})]})]})}var bo=({scene:t,source:o,target:a})=>t.weights[o]?.[a]??[],Us=t=>bo(t).map(o=>o.text).join(", expected ");function Ur({scene:t,source:o,target:a}){return e("span",{children:[e(rt,{name:t.names[o],colour:o}),
" \u2192"," ",e(rt,{name:t.names[a],colour:a})]})}function Zs({close:t,...o}){let{behind:a,titles:r}=o.scene;return e(y,{children:[e("div",{class:"to-row",children:[e(Ur,{...o}),e(g,{onPress:t,children:"\
Done"})]}),e("div",{class:`to-graph-weights ${J(o.source)}`,children:bo(o).map(({text:n,fraction:i,size:s},l)=>e(y,{children:[e("span",{children:r[l]}),e("span",{class:`to-graph-bar ${l?"model":""}`,style:{
width:`${s*100}%`}}),e("span",{children:[e("strong",{children:n})," ",i&&`(${i})`]})]}))}),a?.title&&e("p",{class:"to-small",children:a.title}),a&&a.rows.length>0&&e(j,{header:a.header,rows:a.rows})]})}
function Ks({scene:t,send:o}){let a=t.titles.length>1;return e(y,{children:[e("strong",{children:"Choose an arrow to look behind it"}),t.leads.length>0&&e("p",{class:"to-small",children:a?"Furthest fr\
om the model:":"The heaviest:"}),t.leads.map(r=>e(g,{kind:"to-graph-lead",onPress:()=>o({do:"choose",...r}),children:[e(Ur,{scene:t,...r})," ",e("span",{children:Us({scene:t,...r})})]}))]})}function wo(t){
let{scene:o,send:a}=t,{chosen:r,titles:n}=o,[i,s]=r,l=(h,m)=>a({do:"choose",source:h,target:m}),c=(h,m)=>{let[k,w]=bo({scene:o,source:h,target:m});return{shows:e(y,{children:[e("b",{children:k?.text}),
" ",w&&e("small",{children:w.text})]}),says:`${k?.text}${w?`, ${w.text} expected`:""}`,isEmpty:!k?.size&&!w?.size}},p=ke(`${r}`),d=n.length>1?"Each arrow, with the model's under it":"Each arrow's weig\
ht",u=e(ye,{caption:d,cell:c,chosen:r,names:o.names,onChoose:l}),f=o.names.length>5;return e(E,{kind:"to-graph",label:"A graph to look into",children:e(xe,{children:[e("div",{class:"to-graph-key to-ti\
nt-none",children:[n.map((h,m)=>e("strong",{children:[e("span",{class:`to-graph-bar ${m?"model":""}`})," ",h]})),o.note&&e("span",{class:"to-small",children:o.note})]}),e("div",{class:"to-bench-pictur\
e",children:e(tt,{diagram:o.diagram,label:"The graph's nodes and arrows",chosen:r,onArrow:l})}),e("div",{class:"to-bench-side",children:[e("div",{class:`to-bench-card ${r.length?"chosen":""}`,ref:p,"a\
ria-live":"polite","data-home":!0,tabIndex:-1,children:i===void 0||s===void 0?e(Ks,{...t}):e(Zs,{scene:o,source:i,target:s,close:()=>a({do:"close"})})}),e(A,{}),!f&&u]}),f&&u,o.about.map((h,m)=>h&&e(L,
{summary:`${n[m]}: what it shows`,children:e("p",{children:h})}))]})})}var Qs={right:"\u2713",wrong:"\u2717",unclear:"?","":""},Ys="input.to-blank, select.to-blank",Ut=t=>({"--tint":`var(--to-${t})`}),nt=({state:t})=>t==="open"||t==="wrong",Lt=({text:t})=>t.startsWith("\u2248")?
"":"=",Zr=({state:t})=>t==="right"||t==="given";function ut(){let[t,[o,a]]=[P(null),C(0)];return F(()=>{let r=()=>a(t.current?.clientWidth??0),n=new ResizeObserver(()=>requestAnimationFrame(r));return t.
current&&n.observe(t.current),r(),()=>n.disconnect()},[]),[t,o]}function Js({slot:t,send:o,choices:a}){let[r,n]=[dt("blank"),`${t.name}=`],[i,s]=C(r.text.startsWith(n)?r.text.slice(n.length):t.text),l=P(
t.text),c=u=>{u.trim()&&o({do:"enter",name:t.name,text:u}),l.current=u};F(()=>{t.state==="open"&&i===l.current&&s("")},[t.state]);let p=t.state==="wrong"&&i===l.current,d={class:v("to-blank",p?"wrong":
"open"),value:i,"aria-label":t.name,"aria-invalid":p,"data-home":!0,onInput:u=>{s(u.currentTarget.value),r.write(n+u.currentTarget.value)},onBlur:()=>i!==l.current&&document.hasFocus()&&c(i),onKeyDown:u=>u.
key==="Enter"&&c(i)};return a?.length?e("select",{...d,children:[e("option",{value:"",children:"?"}),a.map(u=>e("option",{value:u,children:u}))]}):e("input",{type:"text",placeholder:"?",autocomplete:"\
off",enterkeyhint:"done",maxLength:60,...d})}function ft(t){let{state:o,text:a,name:r}=t.slot;return nt(t.slot)?e(Js,{...t},r):e("span",{class:`to-blank ${o}`,children:a||"?"})}function Ht({slot:t,send:o,
children:a}){return!t||t.state==="waiting"?e("p",{class:"to-fill-working",children:a}):e("p",{class:"to-fill-working",children:[a," ",nt(t)?e(ft,{slot:t,send:o}):e("b",{children:t.text})]})}function xo({
steps:t,reached:o}){let a=o<t?`Step ${o+1} of ${t}`:"Finished";return e("span",{class:"to-fill-progress",role:"img","aria-label":a,children:Array.from({length:t},(r,n)=>e("i",{class:v(n<o&&"done",n===
o&&"now")}))})}function Ft({kind:t,label:o,frame:a,send:r,checks:n,buttons:i,aside:s,children:l}){let c=({currentTarget:p})=>{let d=[...p.closest("section")?.querySelectorAll(Ys)??[]];for(let u of d)u.
blur();(d.find(u=>u.value)??d[0])?.focus()};return e(E,{kind:`to-fill-in ${t}`,label:a.heading||o,children:[a.heading&&e("p",{class:"to-heading",children:a.heading}),a.question&&e("p",{class:"to-fill-\
question",children:e(he,{text:a.question,formulas:a.formulas})}),e("p",{class:"to-fill-prompt","aria-live":"polite",children:[a.steps>0&&e(xo,{steps:a.steps,reached:a.reached}),e("span",{children:a.prompt})]}),
l,e("div",{class:v("to-fill-reply",a.reply&&a.tone),role:"status",children:[a.reply&&e("p",{children:[e("b",{children:Qs[a.tone]})," ",a.reply]}),s]}),e("div",{"aria-live":"polite",children:a.hints.map(
p=>e("p",{class:"to-fill-hint",children:e(he,{text:p,formulas:a.formulas})}))}),e(A,{}),e("div",{class:"to-row",children:[n&&e(g,{kind:"main",onPress:c,children:"Check"}),i,a.can_show&&a.reached<a.steps&&
e(g,{onPress:()=>r({do:"show_one"}),children:"Show me one"}),a.help_label&&e(g,{onPress:p=>p.detail<2&&r({do:"help"}),children:a.help_label}),a.can_restart&&e(g,{onPress:()=>r({do:"restart"}),children:"\
Start again"})]})]})}var Zt=(t,o)=>Math.max(0,Math.min(o,t));function Kr(t,o,a){return{bar:Zt(Math.floor(t*a),a-1),height:Zt(Math.round(o*100),100)}}function Qr(t,o,a){return t.map((r,n)=>{let i=o.bar===a.bar?n===a.bar?1:
-1:(n-o.bar)/(a.bar-o.bar);return i<0||i>1?r:Math.round(o.height+i*(a.height-o.height))})}function ko(t){let o=[1,2,5,10,20].find(a=>a*5>=100*t)??20;return Array.from({length:Math.max(1,Math.ceil(100*
t/o-1e-9))+1},(a,r)=>r*o)}var Xs=["drawing","locked","revealed"],tl={ArrowUp:5,ArrowDown:-5,PageUp:25,PageDown:-25},_e=t=>`${100*t}%`;function el({scene:t,send:o}){let{link:a,redraw:r}=G(),[n,i]=[P(null),P(null)],[s,l]=C(0);!a.
busy&&!i.current&&(n.current=null);let c=()=>n.current??t.heights,p=h=>{let{left:m,bottom:k,width:w,height:x}=h.currentTarget.getBoundingClientRect(),_=Kr((h.clientX-m)/w,(k-h.clientY)/x,c().length);n.
current=Qr(c(),i.current??_,_),i.current=_,l(_.bar),r()},d=()=>{i.current&&o({do:"draw",heights:c()}),i.current=null},f={onPointerDown:h=>{h.button||(h.currentTarget.setPointerCapture(h.pointerId),p(h))},
onPointerMove:h=>i.current&&p(h),onPointerUp:d,onPointerCancel:d,onKeyDown:h=>{let[m,k]=[tl[h.key],{ArrowLeft:-1,ArrowRight:1}[h.key]];(m||k)&&h.preventDefault(),k&&l(w=>Zt(w+k,c().length-1)),m&&(n.current=
c().with(s,Zt((c()[s]??0)+m,100)),o({do:"draw",heights:n.current}),r())}};return{heights:c(),bar:s,handlers:f}}function ol({labels:t,width:o}){let a=(6+8*Math.max(...t.map(i=>i.length)))/(o/t.length),
r=t.every(i=>!Number.isNaN(Number(i))),n=r?Math.ceil(a):1;return e("div",{class:v("to-guess-labels",!r&&a>1&&"turned"),"aria-hidden":"true",children:t.map((i,s)=>e("span",{children:e("span",{children:s%
n?"":i})}))})}function al(t){let{labels:o,guess:a,data:r,truth:n,is_shape:i,axis:s}=t.scene,[[l,c],{heights:p,bar:d,handlers:u}]=[ut(),el(t)],f=i?p.reduce((b,z)=>b+z)||1:100,h=b=>`${Math.round(100*(p[b]??
0)/f)}%`,m=Math.max(...[a,r,n].flatMap(b=>b?.shares??[])),k=i?a?ko(m):[]:ko(1),w=(b=0)=>100*b/(k.at(-1)??100),x=c/o.length>23,_=a?{role:"img","aria-label":"The chart. Its numbers are in the table belo\
w."}:{role:"slider",tabIndex:0,"aria-label":"Your guess. Left and right choose a bar. Up and down change it.","aria-valuenow":p[d],"aria-valuetext":`${o[d]}: ${h(d)}`,...u},q=n?.shares.map((b,z)=>`${z+
.5},${1-w(b)}`).join(" ");return e("div",{class:"to-guess-chart",children:[e("div",{ref:l,class:v("to-guess-plot",!a&&"drawing",!i&&"curve",c/o.length<36&&"dense"),..._,children:[k.map(b=>e("span",{class:"\
to-guess-tick",style:{bottom:_e(w(b/100))},children:e("span",{children:[b,"%"]})})),p.map((b,z)=>e("div",{class:v("to-guess-lane",z===d&&"current"),children:[e("i",{class:"guess",style:{height:_e(a?w(
a.shares[z]):b/100)},children:!a&&b>0&&(x||z===d)&&e("small",{children:h(z)})}),r&&e("i",{class:"data",style:{height:_e(w(r.shares[z]))}}),n&&e("i",{class:"truth",style:{bottom:_e(w(n.shares[z]))}})]})),
q&&!i&&e("svg",{viewBox:`0 0 ${o.length} 1`,preserveAspectRatio:"none","aria-hidden":"true",children:e("polyline",{points:q})}),!p.some(Boolean)&&e("p",{class:"to-guess-invite",children:"Draw here"})]}),
c>0&&e(ol,{labels:o,width:c}),s&&e("p",{class:"to-guess-axis",children:s})]})}function rl({phase:t,is_shape:o,sizes:a,data:r}){return t==="drawing"?`Drag across the chart to draw your guess.${o?" The \
bars share 100% between them.":""}`:t==="revealed"?"Where were you close, and where were you far?":r?"Do the results look like your guess?":a.length?"Locked in. Now try it, and see what happens.":"Loc\
ked in. Ready to see?"}function _o(t){let{scene:o,send:a}=t,{guess:r,data:n,truth:i,phase:s}=o,l=Object.entries({guess:r,data:n,truth:i}).flatMap(([p,d])=>d?[{kind:p,...d}]:[]),c=!n&&o.sizes.length>0;
return e(E,{kind:"to-fill-in to-guess-all",label:"Draw your guess",children:[o.question&&e("p",{class:"to-fill-question",children:o.question}),e("p",{class:"to-fill-prompt","aria-live":"polite",children:[
e(xo,{steps:2,reached:Xs.indexOf(s)}),e("span",{children:rl(o)})]}),e(al,{...t}),e("p",{class:"to-row to-guess-key","aria-live":"polite",children:l.map(({kind:p,name:d})=>e("span",{children:[e("i",{class:p}),
" ",d]}))}),e("div",{class:v("to-fill-reply",o.verdict&&"told"),role:"status",children:o.verdict&&e("p",{children:o.verdict})}),e(A,{}),e("div",{class:"to-row",children:[!r&&e(g,{kind:"main",off:!o.heights.
some(Boolean),onPress:()=>a({do:"lock"}),children:"Lock in my guess"}),r&&o.sizes.map(p=>e(g,{kind:c&&!i&&"main","data-home":!0,onPress:()=>a({do:"more",tries:p}),children:`+ ${p.toLocaleString("en")}\
 tries`},p)),s==="locked"&&e(g,{kind:!c&&"main","data-home":!0,onPress:p=>p.detail<2&&a({do:"reveal"}),children:"Show the truth"},"truth")]}),r&&e(L,{summary:"The numbers",children:e(j,{header:[o.axis||
"Outcome",...l.map(p=>p.name)],rows:o.labels.map((p,d)=>[p,...l.map(u=>u.texts[d])])})})]})}function Mo({scene:t,send:o}){return e(E,{kind:"to-long-runs",label:"Long runs",children:[e("div",{class:"to-controls",children:[e(g,{kind:"main",onPress:()=>o({do:"more"}),children:t.button}),e(lt,{label:"\
Show the exact chance",value:t.comparing,onChange:a=>o({do:"compare",on:a})})]}),e(A,{}),e(st,{html:t.chart,kind:"to-chart"})]})}var[nl,Yr]=[37.5,17],il=[[1,"1 move"],[10,"10 moves"],[1e3,"1,000 moves"]];function Po({scene:t,send:o}){let a=t.cards.length,r=vt(t.moves,n=>At(n.querySelector(".to-martin"),t.martin,t.step,a,Yr));return e(
E,{kind:"to-walk",label:"Martin's walk",children:[e("p",{role:"status",children:t.news}),e(A,{}),e("div",{ref:r,children:e(Bt,{places:a,"aria-label":"Landings on each card",children:[t.cards.map((n,i)=>e(
"div",{class:"to-card to-placed",role:"img","aria-label":n.label,style:at(i,a,nl),children:[e("span",{class:"to-face",children:[e("span",{class:"to-fill",style:{height:`${n.fill*100}%`}}),e("span",{class:"\
to-number",children:i+1})]}),e("span",{class:"to-tag",children:n.visits})]})),e(Et,{place:t.martin,places:a,radius:Yr,tip:"Martin the mammoth"})]})}),e("div",{class:"to-controls",children:[il.map(([n,
i])=>e(g,{kind:"main",onPress:()=>o({do:"walk",times:n}),children:i})),e(g,{onPress:()=>o({do:"clear"}),children:"Start again"})]}),e("div",{class:"to-controls",role:"group","aria-label":"Steps that M\
artin may take",children:["Steps that Martin may take:",t.allowed.map((n,i)=>e(lt,{label:`${i+1}`,value:n,onChange:s=>o({do:"allow",step:i+1,on:s})}))]})]})}var[Kt,Rt]=[480,46];var Me=24;function qo(t,o,a,r=Me){let n=Math.min(...t),i=Math.min(a,Math.max(o,(r+8)/n));if(i*n>=r-.01)return{sizes:t.map(c=>c*i),toScale:!0};let s=i-r*t.length;if(s<=0)return{sizes:t.map(c=>i*(1+c)/(t.
length+1)),toScale:n===Math.max(...t)};let l=1-n*t.length;return{sizes:t.map(c=>r+s*(c-n)/l),toScale:!1}}function Jr(t,o,a=!1){let r=a?Rt:Me+2;return o/t.length>=Math.max(r,4+8*Math.max(...t.map(n=>n.
length)))}var sl=900,Qt=t=>Math.max(...t.map(o=>o.length));function zo({rows:t,columns:o},a){let[r,n]=[t[Math.floor(a/o.length)],o[a%o.length]];return{words:`${r?.label} and ${n?.label}`,weight:(r?.weight??0)*(n?.
weight??0)}}function Xr({side:t,scope:o}){return e("th",{scope:o,title:t.label,children:[t.label,t.chance&&e("small",{children:t.chance})]})}function ll({scene:t,send:o,place:a}){let r=t.boxes[a];if(!r)
return null;if(nt(r.slot))return e(ft,{slot:r.slot,send:o,choices:t.choices});let n={class:v("to-outcome-box",r.slot.state,r.shaded&&"shaded",r.missed&&"missed"),"data-box":a,title:r.slot.text,children:r.
slot.text};return t.can_shade?e("button",{type:"button","aria-label":`${zo(t,a).words} give ${r.slot.text}`,"aria-pressed":r.shaded,"data-home":!0,onClick:()=>o({do:"tap",box:a}),...n}):e("span",{...n})}
function dl(t,o){let a={ArrowLeft:-1,ArrowRight:1,ArrowUp:-o,ArrowDown:o}[t.key],r=t.target.dataset.box;!a||!r||(t.preventDefault(),t.currentTarget.querySelector(`[data-box="${Number(r)+a}"]`)?.focus())}
function cl(t){let{rows:o,columns:a,names:r,choices:n,gathered:i}=t.scene,[s,l]=ut(),c=Math.min(l/4,6+8*Qt(o.flatMap(x=>[x.label,x.chance]))),p=Qt([...n,...a.map(x=>x.label)]),d=x=>x.map(_=>_.weight),
u=[...o,...a].map(x=>x.label).filter(x=>!/\p{L}/u.test(x)),f=innerWidth<=Kt?Rt:Me,h=Math.min(60,Math.max(f,6+9*Qt(["",...u]))),m=qo(d(a),a.length*Math.max(60,24+9*p),l-c,h),k=qo(d(o),Math.max(180,o.length*
46),Math.max(340,o.length*(f+4)),f),w=Math.min(...m.sizes);return e("div",{ref:s,class:v("to-outcome-boxes",i&&"gathered",w<Math.max(40,10*p)&&"dense"),children:[e("table",{style:{width:`${c+m.sizes.reduce(
(x,_)=>x+_)}px`},onKeyDown:x=>dl(x,a.length),children:[e("caption",{children:[e("span",{children:[r[0]," \u2193"]})," ",e("span",{children:[r[1]," \u2192"]})]}),e("colgroup",{children:[c,...m.sizes].map(
x=>e("col",{style:{width:`${x}px`}}))}),e("tbody",{children:[e("tr",{class:v(w<7*Qt(a.map(x=>x.label))&&"turned"),children:[e("td",{}),a.map(x=>e(Xr,{side:x,scope:"col"}))]}),o.map((x,_)=>e("tr",{style:{
height:`${k.sizes[_]}px`},children:[e(Xr,{side:x,scope:"row"}),a.map((q,b)=>e("td",{children:e(ll,{...t,place:_*a.length+b})}))]}))]})]}),!(m.toScale&&k.toScale)&&e("p",{class:"to-small",children:"Not\
 to scale: the thinnest boxes are drawn larger than their chance."})]})}function pl({box:t,share:o,shaded:a,delay:r}){let n=P(null);return F(()=>{let[i,s]=[n.current,n.current?.closest("section")?.querySelector(
`[data-box="${t}"]`)];if(!i||!s||r===null)return;let[l,c]=[s.getBoundingClientRect(),i.getBoundingClientRect()],p={translate:Y(i,s),scale:`${l.width/(c.width||1)} ${l.height/(c.height||1)}`},d=[{...p,
opacity:0},{...p,opacity:1,offset:.02},{translate:"0 0",scale:"1 1"}];O(i,d,{duration:600,delay:r})},[]),e("i",{ref:n,class:v(a&&"shaded"),style:{flexBasis:`${100*o}%`}})}function hl({scene:t,send:o}){
let[[a,r],n]=[ut(),P(!1)];$(()=>{n.current=r>0});let i=p=>p.reduce((d,u)=>d+zo(t,u).weight,0),s=Math.max(...t.bars.map(p=>i(p.boxes))),l=t.bars.map(p=>p.label),c=t.frame.reached===t.frame.steps;return e(
"div",{ref:a,class:v("to-outcome-bars",Jr(l,r,innerWidth<=Kt)?"upright":"sideways",l.length>20&&"many"),style:{"--letters":Math.min(Qt(["0",...l]),20)},children:r>0&&t.bars.map(({label:p,chance:d,boxes:u},f)=>e(
"button",{type:"button",disabled:!c,onClick:()=>o({do:"tap_bar",bar:f}),children:[e("b",{children:p}),e("em",{class:"to-unseen",children:` is a bar${d&&` of ${d}`}`}),e("span",{children:[u.filter(h=>t.
gathered||t.boxes[h]?.shaded).map(h=>e(pl,{box:h,share:zo(t,h).weight/s,shaded:t.boxes[h]?.shaded??!1,delay:n.current?Number(t.gathered)*sl*f/l.length:null},h)),d&&e("small",{"aria-hidden":"true",children:d.
split("/").map(h=>e("span",{children:h}))})]})]}))})}function So(t){let{scene:o,send:a}=t,r=[o.chance,...o.boxes.map(i=>i.slot)],n=e(g,{kind:!o.gathered&&"main",onPress:()=>a({do:"gather",on:!o.gathered}),
children:o.gathered?"Put the boxes back":"Gather into bars"});return e(Ft,{kind:"to-outcomes",label:"A table of outcomes",frame:o.frame,send:a,checks:r.some(i=>i&&nt(i)),buttons:o.frame.reached===o.frame.
steps&&n,children:[e("div",{class:"to-fill-pair",children:[e(cl,{...t}),o.bars.length?e(hl,{...t}):e("p",{class:"to-outcome-later to-small",children:"The bars will go here."})]}),e(Ht,{slot:o.chance,send:a,
children:o.chance&&o.shaded+(o.chance.state==="waiting"?" so far":". The chance is")})]})}function Co({scene:t,send:o}){let a=r=>o({do:"play",strategy:r});return e(E,{kind:"to-rule-sliders",label:t.title,children:[e("div",{class:"to-controls",children:[t.sliders.map(({rule:r,...n})=>e(Ze,{
...n,onChange:i=>o({do:"slide",rule:r,value:i})},r)),t.strategies.length>0&&e(y,{children:[e(K,{label:"Both play",options:t.strategies,value:t.strategy,onChange:a}),e(g,{kind:"main",onPress:()=>a(t.strategy),
children:"Play new games"})]})]}),e(A,{otherwise:t.problem}),e(st,{html:t.result,kind:v("to-chart",t.problem&&"to-stale")})]})}function To({scene:t,send:o}){return e(E,{kind:"to-sampler",label:"Simulation",children:[e("div",{class:"to-controls",children:[t.buttons.map((a,r)=>e(g,{kind:"main",onPress:()=>o({do:"more",button:r}),
children:a})),e(g,{onPress:()=>o({do:"clear"}),children:"Start again"}),t.comparing!=null&&e(lt,{label:"Show the exact chances",value:t.comparing,onChange:a=>o({do:"compare",on:a})})]}),e(A,{}),e(st,{
html:t.chart,kind:"to-chart"})]})}function tn({scene:t,send:o,row:a}){let r=a==="predictions"||!t.simulated;return e("div",{class:"to-taps",role:"group","aria-label":a==="results"?"Results":"Predictions",children:t.outcomes.map((n,i)=>{
let s=t[a][i];return e("div",{children:[e(g,{kind:a==="results"&&"main","aria-label":`${n}: ${s} so far`,onPress:()=>o({do:"tap",row:a,place:i}),children:[n,e("small",{children:s?`\xD7 ${s}`:"\xA0"})]}),
e(g,{kind:"to-less",off:!(s&&r),"aria-label":`\u22121: remove one ${n}`,title:`Remove one ${n}`,onPress:()=>o({do:"remove",row:a,place:i}),children:"\u22121"})]})})})}function ul({scene:t,send:o}){let a=dt(
"paste"),r=P(null),n=s=>{r.current?.querySelector("button")?.focus(),o({do:"choose",place:s,text:a.text})},i=async([s])=>s&&o({do:"open_file",file:await jt(s,t.most_bytes)});return t.preview?e(L,{summary:"\
Paste results",children:e(Je,{scene:t.preview,onCorrect:s=>o({do:"correct_table",correction:s}),onKeep:()=>o({do:"keep_table"}),onCancel:()=>o({do:"drop_table"})})}):e(L,{summary:"Paste results",children:[
e(St,{box:a,rows:3,children:"A list, cells from a spreadsheet, or a form's export"}),e("div",{class:"to-row",ref:r,children:e(g,{onPress:s=>s.detail<2&&o({do:"paste",text:a.text}),children:"Add these"})}),
e("div",{class:v(t.asking&&"to-doubt"),children:[e("p",{"aria-live":"polite",children:t.asking}),e("div",{class:"to-row",children:t.choices.map(({label:s,detail:l},c)=>e(g,{onPress:p=>p.detail<2&&n(c),
children:[s," ",l&&e("small",{children:l})]}))})]}),e(Ke,{onFiles:i,children:"Or drop a CSV or xlsx file:"})]})}function $o(t){let{scene:o,send:a}=t,r=![...o.results,...o.predictions].some(Boolean);return e(
E,{kind:"to-panel to-grid",label:"The class's tally",children:[e("p",{class:"to-heading",children:o.simulated?"A simulated class, not real results":"The class's tally"}),e("p",{children:o.question}),e(
L,{summary:"Predictions first",children:e(tn,{...t,row:"predictions"})}),e(tn,{...t,row:"results"}),e("div",{class:"to-row",children:[e(g,{onPress:()=>a({do:"undo"}),children:"Undo"}),e(g,{off:r,onPress:n=>n.
detail<2&&a({do:"clear"}),children:"Clear"}),e(g,{"aria-pressed":o.comparing,onPress:()=>a({do:"compare",on:!o.comparing}),children:"Compare with the exact chances"}),e(g,{onPress:()=>a({do:"simulate"}),
children:"Alone? Simulate a class"})]}),e(ul,{...t}),e(A,{}),e("p",{"aria-live":"polite",children:o.notice}),e(st,{html:o.chart}),e("p",{role:"status",children:o.verdict})]})}var mt=-1,kt=66,an=32,[Eo,en,rn,Bo,on,fl]=[34,30,20,44,90,54],Pe=(t,o=1/0)=>Math.min(o,44+9.5*t);function nn(t,o,a,r){let n=r<Kt?Rt+2:an;for(let s of[!0,!1]){let l=(r-Eo-on-(s?fl*o:0))/o,c=Pe(a,Math.max(
120,Math.min(190,l-en-kt)));if(l>=en+kt+c)return{hasTail:s,...ml(t,Math.min(l,c+kt+140),c,n)}}let i=Pe(a,Math.max(56,r-rn*o-kt-on));return{hasTail:!1,...gl(t,i,n)}}function ml(t,o,a,r){let n=d=>t.filter(
u=>u.parent===d),i=t.filter(d=>!n(d.id).length).map(d=>d.id),s=Math.max(r,Math.min(Bo+12,400/Math.max(i.length,1))),l=Math.max(4*(Bo+12),i.length*s),c=d=>{let[u,f]=[n(d)[0],n(d).at(-1)];return u&&f?(c(
u.id)+c(f.id))/2:d===mt?l/2:(i.indexOf(d)+.5)*l/i.length},p=new Map([[mt,{x:0,y:c(mt),line:""}]]);for(let{id:d,parent:u}of t){let f=p.get(u)??{x:0,y:0},h=u===mt?Eo:f.x+kt+a,[m,k]=[h+o-kt-a,c(d)],w=(h+
m)/2;p.set(d,{x:m,y:k,line:`M${h-2} ${f.y}C${w} ${f.y} ${w} ${k} ${m} ${k}h${kt}`})}return{height:l,chip:a,spots:p}}function gl(t,o,a){let r=Math.max(a,t.length>12?an+2:Bo-4),n=new Map([[mt,{x:0,y:r/2,
line:""}]]);return t.forEach(({id:i,parent:s},l)=>{let c=n.get(s)??{x:0,y:0},p=c.x+(s===mt?Eo/2:8),[d,u]=[p+rn-8,(l+1.5)*r];n.set(i,{x:d,y:u,line:`M${p} ${c.y}V${u-10}Q${p} ${u} ${d} ${u}h${kt}`})}),{
height:(t.length+1)*r,chip:o,spots:n}}var vl=12;function ln({label:t,onPress:o}){return e("button",{type:"button",class:"to-tree-grow","aria-label":t,"data-home":!0,onClick:o,children:"+"})}function bl({scene:t,send:o,node:a,layout:r}){let n=r.
spots.get(a.id),i={class:v("to-tree-chip",a.lit&&"lit",a.missed&&"missed",Pe(a.label.length)>r.chip&&"tight"),style:{...Ut(a.tint),width:`${r.chip}px`},title:a.words,children:e("span",{children:a.label})};
return e("div",{class:"to-tree-node",style:{left:`${n?.x}px`,top:`${n?.y}px`},children:[e("span",{class:v("to-tree-pill",a.chance.text.length>4&&(a.chance.text.length>6?"longest":"long")),children:e(ft,
{slot:a.chance,send:o})}),a.is_end&&t.can_choose?e("button",{type:"button","aria-label":a.words,"aria-pressed":a.lit,"data-home":!0,onClick:()=>o({do:"tap",node:a.id}),...i}):e("span",{...i}),a.grows&&
e(ln,{label:`Grow from ${a.words}`,onPress:()=>o({do:"grow",node:a.id})}),a.product&&a.product.state!=="waiting"&&e("span",{class:"to-tree-product",children:[r.hasTail&&a.factors&&e("span",{children:`${a.
factors} ${Lt(a.product)}`}),e(ft,{slot:a.product,send:o})]})]})}function wl({nodes:t,layout:o}){let a=t.toSorted((r,n)=>Number(r.lit)-Number(n.lit));return e("svg",{"aria-hidden":"true",children:a.map(
({id:r,lit:n,weight:i})=>e("path",{class:v(n&&"lit",!i&&"unknown"),d:o.spots.get(r)?.line,"stroke-width":2+9*i},r))})}function xl({scene:t,send:o,hasTail:a}){let{terms:r,sum:n,parts:i}=t;if(!i.length)
return null;let s=n?.state==="given"||n?.state==="right",l=r.length>vl?`${r.length} paths add up to`:`${r.join(" + ")} ${n&&Lt(n)}`;return e("div",{class:"to-tree-sum",children:[!a&&t.nodes.map(({words:c,
factors:p,product:d})=>p&&d&&e("p",{class:"to-small",children:`${c}: ${p} ${Lt(d)} ${d.text}`})),e("div",{class:"to-tree-strip","aria-hidden":"true",children:["0",e("span",{children:i.map(c=>e("i",{style:{
width:`${100*c}%`}}))}),"1"]}),e(Ht,{slot:n,send:o,children:s?r.length>1?l:"This path:":n&&nt(n)&&"All the yellow paths:"})]})}function sn({cards:t}){if(!t.length)return null;let o=`${t.filter(a=>!a.gone).
length} of the ${t.length} are there`;return e("span",{class:"to-tree-pile",role:"img","aria-label":o,children:t.map(({tint:a,gone:r})=>e("i",{class:v(r&&"gone"),style:Ut(a)}))})}function Ao(t){let{scene:o,
send:a}=t,[r,n]=ut(),i=nn(o.nodes,o.stages,o.longest,n),s=[o.sum,...o.nodes.flatMap(l=>[l.chance,l.product])];return e(Ft,{kind:"to-tree",label:"A tree of chances",frame:o.frame,send:a,checks:s.some(l=>l&&
nt(l)),aside:e(sn,{cards:o.pile}),buttons:o.grows_at_once&&e(g,{kind:"main",onPress:()=>a({do:"grow_all"}),children:"Grow it all"}),children:[o.facts&&e("p",{class:"to-row to-small",children:[e(sn,{cards:o.
deck}),o.facts]}),e("div",{class:"to-tree-area",ref:r,style:{height:`${i.height}px`},children:n>0&&e(y,{children:[e(wl,{nodes:o.nodes,layout:i}),e("div",{class:"to-tree-node",style:{left:"0",top:`${i.
spots.get(mt)?.y}px`},children:o.nodes.length?e("span",{class:"to-tree-root"}):e(y,{children:[e(ln,{label:"Grow the first branches",onPress:()=>a({do:"grow",node:mt})}),"Start here"]})}),o.nodes.map(l=>e(
bl,{...t,node:l,layout:i},l.id))]})}),e(xl,{...t,hasTail:i.hasTail})]})}var qe=t=>t.reduce((o,a)=>o+a,0);function dn(t,o){let a=qe(t)||1;return t.map((r,n)=>{let i=n-n%o,s=qe(t.slice(i,i+o));return{left:qe(t.slice(i,n))/(s||1),top:qe(t.slice(0,i))/a,width:r/(s||1),height:s/
a}})}var cn=240,kl=6,yl=12,ze=t=>`${100*t}%`;function Lo({rows:t,columns:o},a){let[r,n]=[t[Math.floor(a/o.length)],a%o.length];return{pattern:`to-two-pattern p${n}`,style:Ut(r?.tint??"edge"),words:`${r?.label}\
, ${o[n]?.label}`}}function pn({scene:t,send:o,group:a,place:r}){let n=t.given===r;return e("th",{scope:r<t.rows.length?"row":"col",children:t.can_choose?e("button",{type:"button",class:v("to-two-grou\
p",a.missed&&"missed"),"aria-pressed":n,"data-home":!0,onClick:()=>o({do:"tap",heading:r}),children:a.label}):e("span",{class:v("to-two-group",n&&"given"),children:a.label})})}function _l({scene:t,send:o,
place:a}){let[r,{pattern:n,style:i,words:s}]=[t.cells[a],Lo(t,a)];if(!r)return null;let l=e(y,{children:[e("i",{class:n,style:i}),e(ft,{slot:r.slot,send:o})]});return e("td",{class:v(r.dropped&&"dropp\
ed",r.sought&&t.bayes&&"sought"),children:t.bayes&&!r.dropped?e("button",{type:"button",class:"to-two-cell","aria-label":`${s}: ${r.slot.text}`,"aria-pressed":r.sought,onClick:()=>o({do:"seek",cell:a}),
children:l}):e("span",{class:"to-two-cell",children:l})})}function Ml(t){let{rows:o,columns:a,names:r,given:n,whole:i}=t.scene,s=(p,d)=>e("td",{class:v("total",n!=null&&(n===d?"whole":"dropped")),children:e(
ft,{slot:p.total,send:t.send})}),l=a.length*(3+Math.max(...t.scene.cells.map(p=>p.slot.text.length))),c=a.length>3||l>20;return e("div",{class:v("to-two-counts to-scroll",c&&"dense"),tabIndex:c?0:void 0,
children:e("table",{children:[r[0]&&e("caption",{children:`${r[0]} \u2193  ${r[1]} \u2192`}),e("tbody",{children:[e("tr",{children:[e("td",{}),a.map((p,d)=>e(pn,{...t,group:p,place:o.length+d})),e("th",
{scope:"col",children:"All"})]}),o.map((p,d)=>e("tr",{children:[e(pn,{...t,group:p,place:d}),a.map((u,f)=>e(_l,{...t,place:d*a.length+f})),s(p,d)]})),e("tr",{children:[e("th",{scope:"row",children:"Al\
l"}),a.map((p,d)=>s(p,o.length+d)),e("td",{class:v("total",n!=null&&"dropped"),children:e("span",{class:"to-blank given",children:i})})]})]})]})})}function Pl({scene:t}){let{cells:o,columns:a}=t,r=s=>Math.
max(...o.filter((l,c)=>c%a.length===s).map(l=>l.icons)),n=o.reduce((s,l)=>s+l.icons,0),i={gridTemplateColumns:a.map((s,l)=>`minmax(${60/a.length}%, ${r(l)+4}fr)`).join(" "),"--icon":`${n>110?13:n>60||
a.length>4?17:24}px`};return e("div",{class:"to-two-icons",style:i,children:o.map(({icons:s,dropped:l,sought:c},p)=>{let{pattern:d,style:u,words:f}=Lo(t,p);return e("div",{class:v(l&&"dropped",c&&t.bayes&&
"sought"),style:u,title:f,children:[s>0&&o.length<=yl&&e("small",{children:f}),Array.from({length:s},(h,m)=>e("i",{class:d,style:{transitionDelay:`${m*37%200}ms`}}))]})})})}function ql({scene:t}){let[
[o,a],{cells:r,columns:n}]=[ut(),t],i=d=>dn(d,n.length),[s,l]=[i(r.map(d=>d.share)),i(r.map(d=>d.dropped?0:d.share))],c=r.flatMap(({share:d,dropped:u,sought:f,slot:h},m)=>{let[k,w]=[(u?s:l)[m],Lo(t,m)];
if(!k||!d)return[];let x=Zr(h)?`${w.words}: ${h.text}`:w.words,_=Math.ceil(8.5*x.length/(k.width*a-20)),q=k.width*a>80&&k.height*cn>1+17*_;return{...k,...w,cell:m,dropped:u,sought:f,text:x,fits:q}}),p=c.
filter(({fits:d,dropped:u})=>!d&&!u);return e(y,{children:[e("div",{class:"to-two-areas",ref:o,style:{height:`${cn}px`},children:c.map(({cell:d,pattern:u,style:f,dropped:h,sought:m,text:k,fits:w,left:x,
top:_,width:q,height:b})=>e("div",{class:v(u,h&&"dropped",m&&t.bayes&&"sought"),style:{...f,left:ze(x),top:ze(_),width:ze(q),height:ze(b)},title:k,children:w&&!h&&e("span",{children:k})},d))}),p.length<=
kl&&e("div",{class:"to-two-thin",children:p.map(({cell:d,pattern:u,style:f,text:h})=>e("span",{children:[e("i",{class:u,style:f})," ",h]},d))})]})}function Ho(t){let{scene:o,send:a}=t,r=[o.chance,...o.
cells.map(i=>i.slot),...o.columns.map(i=>i.total)],n=e(g,{kind:"main",onPress:()=>a({do:"swap"}),children:"Turn it round"});return e(Ft,{kind:"to-two-way",label:"A two-way table",frame:o.frame,send:a,
checks:r.some(i=>i&&nt(i)),buttons:o.bayes&&n,children:[e("div",{class:"to-fill-pair",children:[e(Ml,{...t}),e("figure",{children:[e("div",{role:"img","aria-label":"The table's numbers, as a picture",
children:o.cells.some(i=>i.icons)?e(Pl,{scene:o}):e(ql,{scene:o})}),e("figcaption",{class:"to-small",children:o.caption})]})]}),e("div",{"aria-live":"polite",children:e(Ht,{slot:o.chance,send:a,children:o.
chance&&`${o.sought} ${Lt(o.chance)}`})}),o.bayes&&e("details",{class:"to-two-bayes",children:[e("summary",{children:"The other way round, and Bayes' rule"}),e("p",{children:o.bayes.turned}),e("p",{children:o.
bayes.rule}),e("p",{children:o.bayes.numbers})]})]})}var zl={"preact/hooks":We,"preact/jsx-runtime":Ge,"tableodds-widgets":Xe},Sl={"tableodds_widgets.boards.event_boards.board":no,"tableodds_widgets.boards.goods_circle.board":co,"tableodds_widgets.board\
s.model.board":po,"tableodds_widgets.boards.plain.board":ho,"tableodds_widgets.boards.village.board":fo,"tableodds_widgets.explorers.card_flips":mo,"tableodds_widgets.explorers.chain_play":go,"tableod\
ds_widgets.explorers.deck_graph":vo,"tableodds_widgets.explorers.graph_compare":wo,"tableodds_widgets.explorers.guess_chart":_o,"tableodds_widgets.explorers.long_runs":Mo,"tableodds_widgets.explorers.\
martins_walk":Po,"tableodds_widgets.explorers.outcome_table":So,"tableodds_widgets.explorers.rule_sliders":Co,"tableodds_widgets.explorers.sampler":To,"tableodds_widgets.explorers.tally_grid":$o,"tabl\
eodds_widgets.explorers.tree":Ao,"tableodds_widgets.explorers.two_way_table":Ho};
return module.exports}
